import { rule, same } from "./support/rule.js";

const openUnsent = (device, data) => device.open("", data).load("room/unsent.js");

rule("what is unsent is kept by room, seat and kind", async (device) => {
  const { rememberUnsent } = await openUnsent(device);
  rememberUnsent("moves", [1]);
  rememberUnsent("fields", { word: "small" });
  const recalled = async (data) => (await openUnsent(device, data)).recallUnsent("moves");
  same(
    [await recalled(), await recalled({ seat: "p2" }), await recalled({ code: "WXYZ" })],
    [[1], undefined, undefined],
  );
});

rule("of more than twenty seats, the one that wrote longest ago is forgotten", async (device) => {
  const seats = Array.from({ length: 20 }, (_, number) => [`ABCD p${number}`, { moves: [number] }]);
  device.localStorage.setItem("unsent", JSON.stringify(Object.fromEntries(seats)));
  const [first, second] = [await openUnsent(device, { seat: "p0" }), await openUnsent(device, { seat: "p1" })];
  first.rememberUnsent("fields", {});
  same(second.recallUnsent("moves"), [1]);
  (await openUnsent(device, { seat: "new" })).rememberUnsent("moves", []);
  same([first.recallUnsent("moves"), second.recallUnsent("moves")], [[0], undefined]);
});

rule("blocked storage is no error", async (device) => {
  device.localStorage.getItem = device.localStorage.setItem = () => {
    throw new Error("Blocked");
  };
  const { rememberUnsent, recallUnsent } = await openUnsent(device);
  rememberUnsent("moves", [1]);
  same(recallUnsent("moves"), undefined);
});
