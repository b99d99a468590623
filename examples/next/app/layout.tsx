import type { ReactNode } from 'react';
import './styles.css';

export const metadata = { title: 'Updraft: balloon flights at dawn' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
