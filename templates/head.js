// Runs before the first paint, so that the page never flashes in the wrong theme or layout.
document.documentElement.classList.add("scripted");
try {
  const theme = localStorage.getItem("figurebook-theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage can be forbidden; the page then follows the system.
}
