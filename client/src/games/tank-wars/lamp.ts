import { Sprite } from 'pixi.js';
import { glow } from '../../board/art/particles';
import type { Stage } from '../../board/stage';
import { unproject } from '../../board/stage/projection';
import { fitSprite, type Drawing } from '../../board/stage/textures';
import { centredBox, fillBox } from '../../ui/canvas';

const NIGHT = '#0a0812';

/** The view reaches 1 from the middle. The picture is larger, because the camera leans past the view's edges. */
const POOL: Drawing = {
  key: 'lamplight',
  art: () => ({
    box: centredBox(4),
    paint(pen) {
      fillBox(pen, `${NIGHT}90`, -2, -2, 4, 4);
      pen.globalCompositeOperation = 'destination-out';
      glow(pen, 0, 0, 1.55, '#000', '#000', '#000000e8', '#00000080', '#00000000');
      pen.globalCompositeOperation = 'source-over';
      glow(pen, -0.1, -0.1, 1, '#ffd25a3c', '#ffd25a22', '#ffd25a00');
    },
  }),
};

/** A pool of light on the felt, wherever the camera looks. It lies under the pieces, so it dims none of them. */
export function lamplight(stage: Stage): Sprite {
  const sprite = fitSprite(new Sprite(), stage.textures.get(POOL, 96));
  stage.draw(() => {
    const [projection, { width, height }] = [stage.projection.value, stage.camera.size];
    sprite.position.copyFrom(unproject(projection, { x: width / 2, y: height / 2 }));
    sprite.rotation = -projection.rotation;
    sprite.setSize((2 * width) / projection.scale, (2 * height) / projection.scale);
  });
  return sprite;
}
