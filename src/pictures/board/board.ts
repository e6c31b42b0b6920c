import type { Look } from '../drawing/palette.ts';
import { clipTo, isolated, type Pen } from '../drawing/pen.ts';
import type { BoardScene } from '../scene.ts';
import { drawFigures, drawHero } from './figures.ts';
import { drawHalos } from './impacts.ts';
import { drawLowHealthGlow } from './low-health.ts';
import { drawCrowdedMovers, drawHeadings, drawLoneMovers, drawNextCells } from './movers.ts';
import { drawNotices } from './notices.ts';
import { drawFrame, drawOutside } from './outside.ts';
import { drawShotEnd, drawTrail } from './shot.ts';
import { drawFog, drawVeil } from './sight.ts';
import { type Layer, mapBox, setStage, VIEW } from './stage.ts';
import { drawStatusBar } from './status-bar.ts';
import { drawLights, drawTerrain } from './terrain.ts';
import { drawTitleBar } from './title-bar.ts';
import { drawSeams, drawWrapMarks } from './wraps.ts';

/** From the bottom up. The hero comes after the bars, so as not to lose a hat to the title in the top row. */
const LAYERS: Layer[] = [
  drawOutside,
  throughCamera(drawFrame, withinMap(drawTerrain, drawLights, drawVeil, drawFog, drawSeams, drawNextCells)),
  throughCamera(drawFigures, drawWrapMarks, withinMap(drawTrail), drawHalos, drawShotEnd, drawLoneMovers),
  drawLowHealthGlow,
  drawTitleBar,
  drawStatusBar,
  throughCamera(drawHero),
  withinView(throughCamera(drawCrowdedMovers, drawHeadings)),
  drawNotices,
];

export function drawBoard(pen: Pen, scene: BoardScene, look: Look): void {
  const stage = setStage(scene, look);
  for (const layer of LAYERS) isolated(pen, () => layer(pen, stage));
}

/** For layers that draw the scene's cell (x, y) at (x × CELL, y × CELL). */
function throughCamera(...layers: Layer[]): Layer {
  return (pen, stage) => {
    pen.translate(stage.camera.x, stage.camera.y);
    pen.scale(stage.camera.zoom, stage.camera.zoom);
    for (const layer of layers) isolated(pen, () => layer(pen, stage));
  };
}

function withinMap(...layers: Layer[]): Layer {
  return (pen, stage) => {
    clipTo(pen, mapBox(stage));
    for (const layer of layers) layer(pen, stage);
  };
}

function withinView(layer: Layer): Layer {
  return (pen, stage) => {
    clipTo(pen, VIEW);
    layer(pen, stage);
  };
}
