import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { containerFallback } from './scripts/containerFallback.js';
import { TARGET } from './scripts/oldestBrowsers.js';
import { preloads } from './scripts/preloads.js';
import { worker } from './scripts/worker.js';

const server = `http://127.0.0.1:${process.env.FLOORCRAFT_PORT ?? 8080}`;

/**
 * Left apart, dozens of 1 KB files would queue for HTTP/1.1's six connections. A group also takes
 * whatever its modules import, unless an earlier one has it.
 */
const groups = [
  { name: 'app', tags: ['$initial'] },
  {
    name: 'kit',
    test: /(shared\/ui\/(Badge|Dialog|Field|Page|Search|use\w+)|domain\/competition\/words)\./,
  },
  { name: 'floor', test: /domain\/(floor|myday)\// },
];

export default defineConfig({
  plugins: [react(), containerFallback(), worker(), preloads()],
  resolve: { alias: { '@': `${import.meta.dirname}/src` } },
  css: {
    transformer: 'lightningcss',
    // Grid areas keep their names, so that one stylesheet can place its part in another's grid.
    lightningcss: { drafts: { customMedia: true }, cssModules: { grid: false } },
  },
  // The server reads the competition from Host, and checks Origin against it.
  server: { proxy: { '/api': { target: server, changeOrigin: false } } },
  build: {
    target: TARGET,
    manifest: true,
    // No data: URLs, so that the content security policy can allow this origin alone.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
