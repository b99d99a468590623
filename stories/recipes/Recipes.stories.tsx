import '@fontsource-variable/fraunces/opsz-italic.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/inter';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArticleBackdrop as ArticleBackdropRecipe } from './ArticleBackdrop.js';
import { Essay } from './Essay.js';
import { HorizontalGallery as HorizontalGalleryRecipe } from './HorizontalGallery.js';
import { IllustratedHero as IllustratedHeroRecipe } from './IllustratedHero.js';
import { LogoStrip as LogoStripRecipe } from './LogoStrip.js';
import { MotionSwitch as MotionSwitchRecipe } from './MotionSwitch.js';
import { Panorama as PanoramaRecipe } from './Panorama.js';
import { PhotoCards as PhotoCardsRecipe } from './PhotoCards.js';
import { PinnedJourney as PinnedJourneyRecipe } from './PinnedJourney.js';
import { ProductParts as ProductPartsRecipe } from './ProductParts.js';
import { RecipePage } from './RecipePage.js';
import { RevealedFooter as RevealedFooterRecipe } from './RevealedFooter.js';
import { SlidingWords as SlidingWordsRecipe } from './SlidingWords.js';
import { VideoHero as VideoHeroRecipe } from './VideoHero.js';
import { RisingCards as RisingCardsRecipe } from './RisingCards.js';
import { TiltPosters as TiltPostersRecipe } from './TiltPosters.js';
import { FloatingDecorations as FloatingDecorationsRecipe } from './FloatingDecorations.js';
import { AnyProperty as AnyPropertyRecipe } from './AnyProperty.js';
import { PassingDay as PassingDayRecipe } from './PassingDay.js';
import { StackingCards as StackingCardsRecipe } from './StackingCards.js';
import { ScrubbedVideo as ScrubbedVideoRecipe } from './ScrubbedVideo.js';
import { StoryProgress as StoryProgressRecipe } from './StoryProgress.js';
import { ScrollMarquee as ScrollMarqueeRecipe } from './ScrollMarquee.js';
import { sourceOf } from './source-of.js';

export default { title: 'Recipes' } satisfies Meta;

export const PhotoCards: StoryObj = {
  parameters: sourceOf('PhotoCards'),
  render: () => (
    <RecipePage
      room="both"
      about="A photo behind each card, with no scene. Scroll, and the photos move more slowly than the cards. Under reduced motion they stand still."
    >
      <PhotoCardsRecipe />
    </RecipePage>
  ),
};

export const RisingCards: StoryObj = {
  parameters: sourceOf('RisingCards'),
  render: () => (
    <RecipePage
      room="both"
      about="Cards that rise once, one after another, as they come into view. Under reduced motion they only fade in."
    >
      <RisingCardsRecipe />
    </RecipePage>
  ),
};

export const TiltPosters: StoryObj = {
  parameters: sourceOf('TiltPosters'),
  render: () => (
    <RecipePage about="Posters that turn toward the pointer, or with the tilt of a phone, with their titles standing out. Under reduced motion they stay flat.">
      <TiltPostersRecipe />
    </RecipePage>
  ),
};

export const FloatingDecorations: StoryObj = {
  parameters: sourceOf('FloatingDecorations'),
  render: () => (
    <RecipePage
      room="both"
      about="Balloons and a photo that answer to the pointer and to the scroll, with no scene. Under reduced motion they stand still."
    >
      <FloatingDecorationsRecipe />
    </RecipePage>
  ),
};

export const AnyProperty: StoryObj = {
  parameters: sourceOf('AnyProperty'),
  render: () => (
    <RecipePage
      room="both"
      about="Keyframes of any CSS property: a changing colour, words that light up, a plane on a curve and a photo that opens. Under reduced motion only the colours change."
    >
      <AnyPropertyRecipe />
    </RecipePage>
  ),
};

export const VideoHero: StoryObj = {
  parameters: sourceOf('VideoHero'),
  render: () => (
    <RecipePage
      room="after"
      about="A video as a layer. Scroll, and it falls behind the headline. It stops on Pause, off screen and under reduced motion."
    >
      <VideoHeroRecipe />
    </RecipePage>
  ),
};

export const IllustratedHero: StoryObj = {
  parameters: sourceOf('IllustratedHero'),
  render: () => (
    <RecipePage
      room="after"
      about="A painting on an artboard, where the lighthouse keeps its spot at any size. An upright screen gets its own composition. Scroll or move the pointer; under reduced motion it is a still."
    >
      <IllustratedHeroRecipe />
    </RecipePage>
  ),
};

export const ProductParts: StoryObj = {
  parameters: sourceOf('ProductParts'),
  render: () => (
    <RecipePage
      room="both"
      about="A product whose parts float in and turn as you scroll. Under reduced motion they rest in place."
    >
      <ProductPartsRecipe />
    </RecipePage>
  ),
};

export const SlidingWords: StoryObj = {
  parameters: sourceOf('SlidingWords'),
  render: () => (
    <RecipePage
      room="both"
      about="Words that slide sideways as you scroll, and line up in the middle of the view. Under reduced motion they stay in line."
    >
      <SlidingWordsRecipe />
    </RecipePage>
  ),
};

export const PinnedJourney: StoryObj = {
  parameters: sourceOf('PinnedJourney'),
  render: () => (
    <RecipePage
      room="after"
      about="A story in three chapters that stays on screen while scrolling pans and zooms its camera. Under reduced motion its chapters follow each other."
    >
      <PinnedJourneyRecipe />
    </RecipePage>
  ),
};

export const HorizontalGallery: StoryObj = {
  parameters: sourceOf('HorizontalGallery'),
  render: () => (
    <RecipePage
      room="after"
      about="A pinned row of prints that scrolling pans sideways, as far as the row is long. Under reduced motion the row has a scrollbar of its own."
    >
      <HorizontalGalleryRecipe />
    </RecipePage>
  ),
};

export const PassingDay: StoryObj = {
  parameters: sourceOf('PassingDay'),
  render: () => (
    <RecipePage
      room="after"
      about="A list of three palettes from one brand colour. As you scroll the sun rises and sets, and the moon and stars come out. Under reduced motion only the colours change."
    >
      <PassingDayRecipe />
    </RecipePage>
  ),
};

export const StackingCards: StoryObj = {
  parameters: sourceOf('StackingCards'),
  render: () => (
    <RecipePage
      room="both"
      about="Cards that stick, and shrink as the next one covers them. Under reduced motion they follow each other."
    >
      <StackingCardsRecipe />
    </RecipePage>
  ),
};

export const ScrubbedVideo: StoryObj = {
  parameters: sourceOf('ScrubbedVideo'),
  render: () => (
    <RecipePage
      room="after"
      about="A product video that plays with the scroll. Under reduced motion it shows its first frame."
    >
      <ScrubbedVideoRecipe />
    </RecipePage>
  ),
};

export const StoryProgress: StoryObj = {
  parameters: sourceOf('StoryProgress'),
  render: () => (
    <RecipePage
      room="after"
      about="A balloon that plays on its pinned scene’s progress, with some weight, and a bar in the header that follows it by name. Under reduced motion they stand still."
    >
      <StoryProgressRecipe />
    </RecipePage>
  ),
};

export const ScrollMarquee: StoryObj = {
  parameters: sourceOf('ScrollMarquee'),
  render: () => (
    <RecipePage
      room="both"
      about="Two marquees that speed up with the scroll, and turn round with it. Under reduced motion they stand still."
    >
      <ScrollMarqueeRecipe />
    </RecipePage>
  ),
};

export const ArticleBackdrop: StoryObj = {
  parameters: sourceOf('ArticleBackdrop'),
  render: () => (
    <RecipePage about="A backdrop from one brand colour behind a long article. It drifts, travels as you scroll and follows dark mode. Under reduced motion it is a still.">
      <ArticleBackdropRecipe>
        <Essay />
      </ArticleBackdropRecipe>
    </RecipePage>
  ),
};

export const RevealedFooter: StoryObj = {
  parameters: sourceOf('RevealedFooter'),
  render: () => (
    <RecipePage about="A footer that the page uncovers, and that is complete at the last pixel of scrolling. Under reduced motion only its text fades in.">
      {['Routes', 'Huts', 'Contact'].map((title) => (
        <h2 key={title} id={title.toLowerCase()} className="recipe-room">
          {title}
        </h2>
      ))}
      <RevealedFooterRecipe />
    </RecipePage>
  ),
};

export const Panorama: StoryObj = {
  parameters: sourceOf('Panorama'),
  render: () => (
    <RecipePage
      room="after"
      about="An endless panorama. Drag it, or press Tab and then ← or →. Under reduced motion it moves only while you move it."
    >
      <PanoramaRecipe />
    </RecipePage>
  ),
};

export const LogoStrip: StoryObj = {
  parameters: sourceOf('LogoStrip'),
  render: () => (
    <RecipePage about="A strip as tall as its logos, with faded ends and its Pause button beside the heading. Hover to hold it, or drag it. Under reduced motion it stands still, and scrolls if it is too long.">
      <LogoStripRecipe />
    </RecipePage>
  ),
};

export const MotionSwitch: StoryObj = {
  parameters: sourceOf('MotionSwitch'),
  render: () => (
    <RecipePage
      room="after"
      about="One switch in the header stops the snow, the video and all scroll motion, and is remembered on the next visit. Under reduced motion they start still."
    >
      <MotionSwitchRecipe />
    </RecipePage>
  ),
};
