export { CanIWin } from "./CanIWin";
export { Flowers } from "./Flowers";
export { Classic24, Countdown } from "./game24/Game24";
export { Mice } from "./Mice";
export { New21 } from "./New21";
