// From file://, a browser opens a linked SVG or JSON file instead of saving it. A blob is always saved.

const PNG_SCALE = 2;

function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function toPng(svg) {
  const image = element("img", { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}` });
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

for (const link of document.querySelectorAll('.downloads a[href^="chart."]')) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    save(new Blob([await chartFile(link.getAttribute("href"))], { type: link.type }), link.download);
  });
}

for (const button of document.querySelectorAll(".downloads [data-png]")) {
  button.addEventListener("click", async () => save(await toPng(await chartFile("chart.svg")), button.dataset.png));
}
