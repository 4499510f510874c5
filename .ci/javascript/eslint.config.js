import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // A page's scripts share one scope. TypeScript finds a name that none of them defines.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_", caughtErrorsIgnorePattern: "^_" }],
      eqeqeq: "error",
    },
  },
  { files: ["triominos/**"], languageOptions: { sourceType: "script", ecmaVersion: 2022 } },
  { files: ["triominos/screens/widgets/*.js"], languageOptions: { sourceType: "module" } },
  // It tells a browser that it is too old, so even the oldest must be able to read it.
  { files: ["triominos/screens/web_page/first.js"], languageOptions: { ecmaVersion: 5 } },
];
