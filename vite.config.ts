import { defineConfig } from "vite";
import { assemble } from "./tools/assemble.js";

// Foundry names an application's render hooks after its class.
const keepNames = { class: true, function: false };

export default defineConfig({
  publicDir: false,
  plugins: [assemble()],
  build: {
    target: "es2022",
    sourcemap: true,
    modulePreload: false,
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        // One closed script: Foundry loads it as a module, and the stand-in host runs it once per client.
        format: "iife",
        strict: true,
        entryFileNames: "pf1-underwater.js",
        minify: { compress: { keepNames }, mangle: { keepNames } },
      },
    },
  },
});
