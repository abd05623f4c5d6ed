import { effectLayer } from './effects/effectLayer.ts';
import { Guides } from './guides/guides.ts';
import type { Layer, Stage } from './layer.ts';
import { modelLayer } from './models/modelLayer.ts';
import { Cast } from './tanks/cast.ts';

/** All that stands on the scenery, in the order in which it is moved on. */
export function battleLayers(stage: Stage): Layer[] {
  const cast = new Cast();
  return [
    modelLayer(stage, cast),

    effectLayer(stage, cast),

    guideLayer(stage),
  ];
}

function guideLayer({ world }: Stage): Layer {
  const guides = new Guides(world);
  let clockS = 0;
  return {
    object: guides.object,
    play: (event) => guides.play(event, clockS),
    advance(_view, dtS) {
      clockS += dtS;
    },
    update: (_camera, { sights, timeS }) => guides.update(sights, timeS),
    dispose: () => guides.dispose(),
  };
}
