import js from "@eslint/js";
import globals from "globals";

export default [
  // The gallery imitates learners' files.
  { ignores: ["target", "fuzz", "**/gallery"] },
  js.configs.recommended,
  { files: ["**/web/**", "**/browser/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["**/web/**"], languageOptions: { globals: globals.node } },
];
