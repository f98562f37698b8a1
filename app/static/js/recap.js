import invitation from "./widgets/room/invitation.js";
import postcards from "./widgets/show/postcards.js";

postcards(document.querySelector("main"));
document.querySelectorAll(".sending").forEach(invitation);
