export { picture } from "./art/pictures.js";
