import { reactRouter } from '@react-router/dev/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [reactRouter()],
  // Finds the routes' packages at the start, which saves the first visit a reload.
  optimizeDeps: { entries: ['app/**/*.tsx'] },
});
