import type { Rules } from './parser.ts';

export const french: Rules = {
  opener:
    '(je | j’ | on) [veux | vais | va] | allez | bon | vite | maintenant | d’abord | puis | et | svp | stp',
  closer: 'svp | stp | merci | s’il (vous | te) plaît | vite | maintenant | ce tour [ci]',
  and: 'et',
  after: 'puis | ensuite | après',

  go: `aller | va | vais | allez | allons | avance | avancer | avancez | marche | marcher | roule | rouler
    | cours | courir | fuis | fuir | file | pars | bouge | bouger | tourne | tourner | fais | faire
    | me déplace | déplace toi`,
  toward: '(à | vers | sur) [le | la | l’ | ma] | en | au | jusqu’à | jusqu’en',
  by: 'de | d’',
  Up: 'haut | h | nord',
  Down: 'bas | sud',
  Left: 'gauche | g | ouest',
  Right: 'droite | est',
  'Leg.go': '(<Up.go> | <Down.go>) [[<by>] <count>]',
  'Up.go': 'monte | monter | montez | remonte',
  'Down.go': 'descends | descend | descendre | descendez',
  One: 'un | une',
  Two: 'deux',
  Many: 'trois | quatre | cinq',
  unit: 'case | cases | pas | fois',
  theTile: '[la] case',
  Crown: '[la] (couronne | colline)',
  stop: '(prends | prendre | rejoins | rejoindre) <Crown>',
  Shove: '(pousse | pousser | (shoote | shooter) [dans]) [la (boîte | bulle) [de]]',

  'Stay.still': '(reste | rester | restez) [immobile | sur place] | immobile | sur place',
  'Stay.wait': 'attends | attendre | attendez | [ne] ((bouge | bougez | bouger) pas | pas bouger)',
  Stay: '(passe | passer) [[mon | le | son] tour] | rien | [ne] (fais rien | rien faire)',
  staying: '<Stay.wait> de <Walk.tile>',
  // Not là, which begins là-bas and là-haut.
  here: 'ici | sur place | sur ma case | à mes pieds',
  at: 'à | en | sur | dans | vers',
  aside: 'sur (la | ma) | à ma | vers [le | la | l’]',

  bomb: '[une | la | ma] (bombe | bulle | 💣 | 💧)',
  'Bomb.put': `(pose | poser | posez | place | placer | mets | mettre | lâche | lâcher | dépose | déposer | utilise)
    <bomb>`,
  dropping: '<Bomb.put> <toward> <Aim>',
  Needle: '[utilise | utiliser] [une | l’ | mon] aiguille | se libérer | me libère',
  Detonate: '(déclenche | déclencher | [fais | faire] exploser) [<bomb> | (les | mes) (bombes | bulles)]',
  dynamite: '[une | [de] la | ma | (un | le) bâton de] dynamite | (un | le) bâton',
  Throw: '(lance | lancer | lancez | jette | jeter) [<dynamite>]',
  Fire: 'feu | tir | tire | tirer',

  circle: '(orbite | orbiter) [<round>] | <round> | (contourne | contourner) le rocher',
  round: '(autour | le tour) du rocher',
  way: '[dans le | en] sens',
  Clockwise: '[<way>] horaire | <way> des aiguilles d’une montre',
  Anticlockwise:
    '[<way>] (antihoraire | anti horaire) | <way> (inverse | contraire) des aiguilles d’une montre',

  Negation: 'pas | ne | n’ | non | sans | jamais | garde | garder | évite | annule',
};
