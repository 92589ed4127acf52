export { plugin } from "@x/clients/opencode-plugin";
