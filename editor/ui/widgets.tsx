import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button,
  Menu,
  MenuTrigger,
  Popover,
  ToggleButton,
  Tooltip,
  TooltipTrigger,
  type ButtonProps,
  type ToggleButtonProps,
} from 'react-aria-components';

interface Labelled {
  icon: LucideIcon;
  label: string;
}

function Tip({ label, children }: { label: string; children: ReactNode }) {
  return (
    <TooltipTrigger delay={400}>
      {children}
      <Tooltip className="pg-tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}

export function IconButton({ icon: Icon, label, ...props }: Labelled & ButtonProps) {
  return (
    <Tip label={label}>
      <Button className="pg-icon" aria-label={label} {...props}>
        <Icon />
      </Button>
    </Tip>
  );
}

/** Its label is written out where there is room. */
export function IconToggle({ icon: Icon, label, ...props }: Labelled & ToggleButtonProps) {
  return (
    <Tip label={label}>
      <ToggleButton className="pg-toggle" aria-label={label} {...props}>
        <Icon />
        <span>{label}</span>
      </ToggleButton>
    </Tip>
  );
}

export function Dropdown({ trigger, children }: { trigger: ReactNode; children: ReactNode }) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className="pg-popover" offset={6}>
        <Menu>{children}</Menu>
      </Popover>
    </MenuTrigger>
  );
}
