import js from "@eslint/js";
import globals from "globals";

export default [
  // The gallery and the mistakes imitate learners' files.
  { ignores: ["target", "fuzz", "**/gallery", "**/mistakes"] },
  js.configs.recommended,
  {
    files: ["**/web/**", "**/browser/**", "**/frogjump-site/tests/**"],
    languageOptions: { globals: globals.browser },
  },
  // LeetCode calls a model's top-level function, which nothing in the file uses.
  {
    files: ["**/models/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  { ignores: ["**/web/**"], languageOptions: { globals: globals.node } },
];
