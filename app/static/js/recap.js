import postcards from "./widgets/show/postcards.js";

postcards(document.querySelector("main"));
