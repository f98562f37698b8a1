// Marks the page while little of it can be seen, as above an on-screen keyboard. A media query cannot tell on iOS,
// where the keyboard covers the page and does not resize it.
const SHORT_PX = 480;

function measure() {
  const unzoomed = visualViewport.height * visualViewport.scale;
  document.documentElement.toggleAttribute("data-js-short", unzoomed <= SHORT_PX);
}

visualViewport.addEventListener("resize", measure);
measure();
