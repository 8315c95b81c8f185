// A group that the reader opened or closed is the same on their return.

for (const [number, group] of document.querySelectorAll("details").entries()) {
  group.open = kept[`group${number}`] ?? group.open;
  group.addEventListener("toggle", () => keep({ [`group${number}`]: group.open }));
}
