// @ts-check
import { build } from 'esbuild';

/**
 * Bundles the page, with its styles and fonts, into dist/client. Paths are relative to the project root.
 * @returns {Promise<void>}
 */
export async function buildClient() {
  await build({
    entryPoints: ['main.ts', 'main.css', 'index.html', 'icon.svg'].map(
      (name) => `src/platform/playground/client/${name}`,
    ),
    outdir: 'dist/client',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
    assetNames: '[name]',
    logLevel: 'warning',
  });
}
