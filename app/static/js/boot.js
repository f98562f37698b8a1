// Runs before the page is drawn, in any browser however old, so it keeps to ES5.
(function () {
  var root = document.documentElement;
  try {
    var theme = localStorage.getItem("theme");
    if (theme) root.setAttribute("data-theme", theme);
  } catch (storageIsBlocked) {}

  var modern =
    "noModule" in document.createElement("script") &&
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports("selector(:has(a))");
  if (!modern) {
    document.addEventListener("DOMContentLoaded", function () {
      document.getElementById("too-old").removeAttribute("hidden");
    });
  }
})();
