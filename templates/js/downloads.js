// From file://, a browser opens a linked SVG or JSON file instead of saving it, and ignores the name
// given for a CSV. A blob is always saved under its name, so there the files come from the chart's
// script. A server's files are used as they are.

const ON_DISK = location.protocol === "file:";
const PNG_SCALE = 2;

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function toPng() {
  const src = ON_DISK ? `data:image/svg+xml;charset=utf-8,${encodeURIComponent(await chartFile("chart.svg"))}` : "chart.svg";
  const image = element("img", { src });
  await image.decode();
  const canvas = element("canvas", { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  const context = canvas.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

async function chartFile(name) {
  const { downloads } = await loadData(document.querySelector(".exhibit .chart").dataset.script);
  return downloads[name];
}

for (const link of document.querySelectorAll(".exhibit a[download]")) {
  link.addEventListener("click", (event) => {
    if (!ON_DISK) return;
    event.preventDefault();
    chartFile(link.getAttribute("href")).then(
      (content) => save(new Blob([content], { type: link.type }), link.download),
      () => location.assign(link.href),
    );
  });
}

for (const button of document.querySelectorAll(".downloads [data-png]")) {
  const status = button.parentElement.querySelector("[role=status]");
  button.addEventListener("click", () => toPng().then((png) => save(png, button.dataset.png))
    .then(() => status?.replaceChildren(), () => status?.replaceChildren("The PNG could not be made.")));
}
