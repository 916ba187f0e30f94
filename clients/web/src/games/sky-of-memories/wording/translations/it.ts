import type { Translation } from "../../../../wording/catalogue";
import type english from "../en";

export default {
  title: "Sky of Memories",
  someone: "Qualcuno",

  "primer.sail": "Naviga verso la casella che brilla",
  "primer.sail.help": "Una nuvola alla volta, finché puoi. Le altre barchette si saltano.",
  "primer.hole": "Ricorda i buchi",
  "primer.hole.help":
    "Alcune nuvole nascondono un buco di memoria, che ferma il tuo turno. I buchi non si spostano mai.",
  "primer.win": "Ricomponi la tua immagine",
  "primer.win.help": "Ogni casella ti dà un pezzo. Vince chi li trova per primo tutti e sei.",

  "option.first": "Chi comincia",
  "option.first.chance": "A sorte",
  "option.first.help": "Puoi scegliere chi è più giovane, o chi ha scattato l’ultima foto.",
  "option.clock": "Tempo per un turno",
  "option.clock.never": "Illimitato",

  "turn.yours": "Tocca a te!",
  "turn.named": "{name}, tocca a te!",
  "turn.theirs": "Tocca a {name}",

  "hint.sail": "Tocca una nuvola bianca: vai verso la luce!",
  "hint.on": "Tutto bene! Vai avanti.",
  "hint.jump": "Puoi saltare una barchetta!",
  "hint.take": "Tocca la luce e prendi il pezzo!",
  "hint.steps": { one: "Ancora {count} passo in questo turno.", other: "Ancora {count} passi in questo turno." },
  "hint.watch": "Guarda e ricorda dove sono i buchi.",
  "hint.queue": "Per ora guarda: avrai la prossima barchetta libera.",

  "ended.stuck": "Un buco di memoria ferma {name}!",
  "ended.memory": "{name} ha trovato un pezzo!",
  "ended.out_of_steps": "{name} ha finito i passi.",
  "ended.out_of_time": "{name} ha finito il tempo.",
  "ended.skipped": "{name} salta il turno.",
  "ended.left": "Una barchetta se n’è andata.",

  "board.label": "Il cielo. Colonne da A a G, righe da 1 a 7. Naviga con le frecce; Invio o M prende il tuo pezzo.",
  "direction.up": "Su",
  "direction.right": "A destra",
  "direction.down": "Giù",
  "direction.left": "A sinistra",
  "move.step": "{direction}: vai in {place}",
  "move.jump": "{direction}: salta in {place}",
  "move.memory": "Prendi il tuo pezzo",
  "place.square": "una casella del ricordo",
  "place.goal": "La casella {piece} tocca {first} e {second}.",
  "told.at": "Posizione: {place}.",
  "told.step": "{name}: {place}.",
  "told.jump": "{name} salta in {place}.",
  "told.stuck": "{name} si ferma: {place} è un buco di memoria!",
  "told.piece": "{name} prende il pezzo {piece} di 6.",

  "boat.heart": "Barchetta rosa con il cuore",
  "boat.sun": "Barchetta gialla con il sole",
  "boat.diamond": "Barchetta blu con il rombo",
  "boat.moon": "Barchetta verde con la luna piena",
  "crew.label": "Giocatori, in ordine di turno",
  "crew.pieces": { one: "{count} pezzo", other: "{count} pezzi" },
  "crew.you": "Tu",
  "crew.bot": "Bot",
  "crew.away": "Assente",
  "crew.left": "Fuori",

  "finale.winner": "Vince {name}!",
  "finale.complete": "Il ricordo è di nuovo intero.",
  "finale.last_boat": "La sua è l’ultima barchetta nel cielo.",
  "finale.holes": "I buchi di memoria erano in {places}.",
  "finale.again": "Gioca ancora",
  "finale.replay": "Scegli una barchetta e rivedi il suo viaggio",
} satisfies Translation<typeof english>;
