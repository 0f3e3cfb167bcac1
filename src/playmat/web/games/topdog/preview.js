export { preview } from "./board/preview.js";
