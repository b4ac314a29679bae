import type { Rules } from './parser.ts';

export const english: Rules = {
  opener: `please | pls | plz | ok | okay | just | now | first | then | and | quick | quickly | let’s
    | i [will | want to | wanna] | i’ll | i’m (going to | gonna) | can (i | you)`,
  closer:
    'please | pls | plz | thanks | thank you | [right] now | right away | quickly | this turn | from here',
  and: 'and',
  after: 'then',
  // "Right, go up" may be one step or two.
  order: 'right , <go> <Walk>',

  go: 'go | move [me] | walk | run [away] | drive | turn | step | head | take | dodge | flee | escape | get',
  toward: '(to | toward | towards | onto | into) [the | my] | the',
  Walk: '[<go>] (diagonal | diagonally) <steps> | <steps> diagonally',
  by: 'by | for',
  Up: 'up | u | n | north | top | upward | upwards',
  Down: 'down | d | s | south | bottom | downward | downwards',
  Left: 'left | l | w | west',
  Right: 'right | r | e | east',
  One: 'one | once | a <unit>',
  Two: 'two | twice | double',
  Many: 'three | four | five',
  unit: 'step | steps | tile | tiles | square | squares | space | spaces | cell | cells | time | times',
  theTile: '[the] (tile | square | space | cell)',
  Crown: '[the] (crown | 👑 | hill)',
  stop: '(grab | (go | head | run) for) <Crown>',
  Shove: '(push | kick) [[the | a] (box | bubble | balloon | bomb)]',

  'Stay.still': 'stay [put | still] | stand [still] | still',
  'Stay.wait': 'wait [a turn] | (don’t | do not | no) (move | walk)',
  Stay: `stop | hold [still | [my] position] | [do] nothing | (skip | pass) [[my | this | a | the] turn]
    | don’t do anything`,
  here: '[right] here | in place | where i (am | stand) | on the spot | (on | at) my (tile | square | feet)',
  at: 'at | on | in | to | onto',
  aside: '(at | on | to) [the | my]',

  bomb: '[a | the | my | one | 1 | another] (bomb | bubble | balloon | 💣 | 💧 | 🫧)',
  Bomb: 'b | drop | <bomb>',
  'Bomb.put':
    '(drop | place | put | lay | plant | set) ([down] <bomb> | <bomb> down) | (use | do) <bomb> | leave a bomb',
  // After a verb, a tile or a direction may say where the bomb should go.
  dropping: '<Bomb.put> [<where> | <Aim>] | <Bomb.drop> [<where>]',
  'Bomb.drop': 'drop [it] down | drop it',
  Needle: '[use] [a | the | my] (needle | pin | 📍) | break free',
  Detonate: `(detonate | explode | trigger | set off) [it | <bomb> | [the | my] (bombs | bubbles)]
    | [use] [the | my] remote | boom`,
  dynamite: '[a | the | my | some] (dynamite | tnt | stick [of dynamite] | 🧨)',
  Throw: 't | (throw | toss | lob) [<dynamite> | it] | [use] <dynamite>',
  Fire: 'fire | shoot',

  circle: '(orbit | circle) [around | round] [<rock>] | (around | round) <rock>',
  rock: '[the | a | that | my] [nearest] (rock | boulder | stone)',
  Clockwise: 'clockwise | cw | clock wise',
  Anticlockwise: 'anticlockwise | counterclockwise | ccw | acw | (anti | counter) (clockwise | clock wise)',

  Negation: 'no | not | don’t | never | without | avoid | cancel | hold | keep | save | skip | stop | pass',
};
