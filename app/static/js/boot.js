// Runs before the page is drawn, in any browser however old, so it keeps to ES5.
(function () {
  var root = document.documentElement;
  try {
    var theme = (/whatsit_theme=(\w+)/.exec(document.cookie) || [])[1] || localStorage.getItem("theme");
    if (theme) root.setAttribute("data-theme", theme);
  } catch (storageIsBlocked) {}

  var modern =
    "noModule" in document.createElement("script") &&
    window.HTMLDialogElement &&
    window.CSS &&
    CSS.supports("selector(:has(a))");
  // A page whose scripts were lost on the way is dead, so it loads again once they can be had.
  function reloadWhenThere(url) {
    function later() {
      setTimeout(reloadWhenThere, 2000, url);
    }
    fetch(url, { cache: "no-store" }).then(function (reply) {
      if (reply.ok) location.reload();
      else later();
    }, later);
  }
  // A far-away player cannot bet on a photo that was lost on the way. One that is gone is asked for ever less.
  function fetchAgain(image) {
    image.patience = 1.5 * (image.patience || 1000);
    setTimeout(function () {
      if (image.isConnected) image.setAttribute("src", image.getAttribute("src"));
    }, image.patience);
  }
  document.addEventListener("error", function (event) {
    if (event.target.type === "module") setTimeout(reloadWhenThere, 2000, event.target.src);
    if (event.target.localName === "img") fetchAgain(event.target);
  }, true);

  if (!modern) {
    document.addEventListener("DOMContentLoaded", function () {
      document.getElementById("too-old").removeAttribute("hidden");
    });
  }
})();
