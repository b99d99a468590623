import {
  Code,
  Layers,
  Monitor,
  MousePointer2,
  Pause,
  RectangleHorizontal,
  RotateCw,
  Smartphone,
  Snail,
  Tablet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { ToggleButtonGroup } from 'react-aria-components';
import { DEVICES, type Device, type Viewing } from '../view.js';
import { IconButton, IconToggle } from '../widgets.js';

const DEVICE_ICONS = { Wide: RectangleHorizontal, Desktop: Monitor, Tablet, Phone: Smartphone };

const TOGGLES = [
  { name: 'paused', label: 'Paused', icon: Pause },
  { name: 'reducedMotion', label: 'Reduced motion', icon: Snail },
  { name: 'exploded', label: 'Exploded', icon: Layers },
  { name: 'code', label: 'Code', icon: Code },
] as const;

export function ViewBar({
  view,
  onViewChange,
  canExplode,
  canReplay,
  children,
}: Viewing & { canExplode: boolean; canReplay: boolean; children: ReactNode }) {
  return (
    <div className="pg-view-bar">
      <ToggleButtonGroup
        className="pg-segments"
        aria-label="Size"
        disallowEmptySelection
        selectedKeys={[view.device]}
        onSelectionChange={([device]) => onViewChange({ device: device as Device })}
      >
        {(Object.keys(DEVICES) as Device[]).map((device) => (
          <IconToggle key={device} id={device} label={device} icon={DEVICE_ICONS[device]} />
        ))}
      </ToggleButtonGroup>
      {children}
      <div>
        {canReplay && (
          <IconButton
            icon={RotateCw}
            label="Play the entrances again"
            onPress={() => onViewChange({ replays: (view.replays ?? 0) + 1 })}
          />
        )}
        <IconToggle
          data-worded
          label="Try out"
          icon={MousePointer2}
          isSelected={!!view.live}
          onChange={(live) => onViewChange({ live })}
        />
        {TOGGLES.map(({ name, ...toggle }) => (
          <IconToggle
            key={name}
            {...toggle}
            isDisabled={name === 'exploded' && !canExplode}
            isSelected={!!view[name]}
            onChange={(isOn) => onViewChange({ [name]: isOn })}
          />
        ))}
      </div>
    </div>
  );
}
