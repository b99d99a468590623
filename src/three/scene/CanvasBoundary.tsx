'use client';
import { Component, type ReactNode } from 'react';

export interface CanvasBoundaryProps {
  /** Shown in place of a `<Canvas>` that has failed, such as the DOM scene. By default, nothing. */
  fallback?: ReactNode;
  /** The `<Canvas>`. */
  children?: ReactNode;
}

/** Goes around a `<Canvas>`, which throws where there is no WebGL and would take the page with it. */
export class CanvasBoundary extends Component<CanvasBoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
