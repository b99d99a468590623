import {
  Building2,
  Cloud,
  Image,
  Mountain,
  Sparkles,
  Sprout,
  Sun,
  TreePine,
  Type,
  Waves,
} from 'lucide-react';

export const KIND_ICONS = {
  Image,
  Headline: Type,
  Clouds: Cloud,
  Sky: Sun,
  Stars: Sparkles,
  Mountains: Mountain,
  Hills: Sprout,
  Forest: TreePine,
  Waves,
  Skyline: Building2,
};
