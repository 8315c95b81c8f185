// The switch between light and dark. Choosing the system's own theme goes back to following it.
for (const button of document.querySelectorAll(".theme-button")) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const page = document.documentElement.dataset;
  const isDark = () => (page.theme ? page.theme === "dark" : system.matches);
  const showState = () => button.setAttribute("aria-pressed", isDark());

  button.addEventListener("click", () => {
    const dark = !isDark();
    if (dark === system.matches) delete page.theme;
    else page.theme = dark ? "dark" : "light";
    showState();
    try {
      localStorage.setItem("figurebook-theme", page.theme ?? "");
    } catch {
      // Storage can be forbidden; the choice then lasts for this page.
    }
  });
  system.addEventListener("change", showState);
  showState();
}
