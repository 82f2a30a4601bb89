// Bundles the page into the Python package: `node build.mjs`.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

process.chdir(import.meta.dirname);
const out = "../src/handfoot/server/static";
const read = (path) => readFileSync(path, "utf8");
const address = (path) => `/assets/${basename(path)}`;

const { outputFiles, metafile } = await build({
  absWorkingDir: process.cwd(),
  entryPoints: ["src/main.tsx"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  // The first Safari with <dialog>. Every iPad since 2014 runs it.
  target: ["safari15.4", "chrome99", "firefox98"],
  loader: { ".woff2": "file", ".svg": "dataurl" },
  metafile: true,
  write: false,
});
const [script, entry] = Object.entries(metafile.outputs).find(
  ([, output]) => output.entryPoint === "src/main.tsx",
);

function writeAssets() {
  for (const { path, contents } of outputFiles) {
    // The entry's style sheet already holds those of the lazy pages.
    if (path.endsWith(".css") && address(path) !== address(entry.cssBundle)) continue;
    writeFileSync(path, contents);
    if (path.endsWith(".woff2")) continue;
    // Browsers accept Brotli only over HTTPS, so a home network needs gzip.
    writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(contents));
  }
}

function writeIndex() {
  const tags = [
    `<link rel="stylesheet" href="${address(entry.cssBundle)}">`,
    `<script type="module" src="${address(script)}"></script>`,
    ...entry.imports
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
  ];
  writeFileSync(
    join(out, "index.html"),
    read("src/index.html").replace("<!-- assets -->", tags.join("\n    ")),
  );
}

function writeNotices() {
  const bundled = Object.keys(metafile.inputs).map(
    (path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1],
  );
  const notices = [...new Set(bundled.filter(Boolean))].sort().map((name) => {
    const { version } = JSON.parse(read(`node_modules/${name}/package.json`));
    return `${name} ${version}\n\n${read(`node_modules/${name}/LICENSE`).trim()}`;
  });
  const heading = "The handfoot page includes these libraries and typefaces.";
  writeFileSync(join(out, "notices.txt"), [heading, ...notices].join(`\n\n${"=".repeat(72)}\n\n`));
}

rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
cpSync("public", out, { recursive: true });
writeAssets();
writeIndex();
writeNotices();
