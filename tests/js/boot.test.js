import { rule, same } from "./support/rule.js";

async function boot(device, html) {
  const page = device.open(`${html}<p id="too-old" hidden></p>`);
  await page.load("boot.js");
  return page;
}

rule("a page whose scripts were lost loads again once they can be had", async (device) => {
  const page = await boot(device, '<script type="module" src="/main.js"></script>');
  page.fire(page.find("script"), "error");
  for (const ending of [(request) => request.fail(), (request) => request.answer("", 502)]) {
    await page.pass(2000);
    ending(page.network.to("main.js").at(-1));
  }
  await page.pass(2000);
  same([page.reloads, page.network.requests.length], [0, 3]);
  page.network.requests[2].answer("");
  await page.pass();
  same(page.reloads, 1);
});

rule("a picture that is lost is asked for again, ever less often", async (device) => {
  const page = await boot(device, '<img src="/photo">');
  const asked = [];
  const image = page.find("img");
  new page.window.MutationObserver(() => {
    asked.push(page.window.performance.now());
    page.fire(image, "error");
  }).observe(image, { attributeFilter: ["src"] });
  page.fire(image, "error");
  await page.pass(8000);
  same(asked, [1500, 3750, 7125]);
});
