// Sizes are in em, so that a crowded sheet fits its page by being set smaller.
// Lines and boxes are borders, since a browser prints no backgrounds unless it is asked to.

const PAPER = `
@page { margin: 10mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { color: #1c1917; font: 9pt/1.3 Helvetica, Arial, sans-serif }
article { --faint: #c9c4bf; --quiet: #57534e; --line: 1.55em; display: flex; flex-direction: column; gap: 0.55em; width: 190mm; min-height: 257mm; margin: 0 auto; font-size: var(--type); overflow-wrap: anywhere }
article + article { break-before: page }
small { font-size: 0.82em; font-weight: normal; color: var(--quiet) }
header { display: flex; align-items: flex-end; gap: 2em; padding-bottom: 0.5em; border-bottom: 0.25em solid var(--color) }
header div:first-child { flex: 1 }
header div + div { max-width: 32%; text-align: right }
h2 { font: bold 2.4em/1.1 Georgia, "Liberation Serif", serif }
.identity { margin-top: 0.15em; font-size: 1.1em; color: var(--quiet) }
h3, dt, th { font-weight: bold; letter-spacing: 0.05em; text-transform: uppercase; color: var(--color) }
.game { margin-bottom: 0.6em; font: bold 1.15em/1.1 Georgia, "Liberation Serif", serif; color: var(--color) }
.blank { display: inline-block; width: 1.9em; border-bottom: 0.07em solid var(--quiet) }
header .blank { width: 42mm }
.boxes { display: flex; gap: 0.45em }
.boxes div { flex: 1 1 0; min-width: 0; padding: 0.3em 0.1em 0.2em; text-align: center; border: 0.14em solid var(--color); border-radius: 0.5em }
.boxes dt { font-size: 0.74em; letter-spacing: 0.02em }
.boxes dd { min-height: 1.15em; font-size: 1.9em; line-height: 1.15; font-weight: bold; white-space: nowrap }
.boxes .roll { font-size: 0.8em; font-weight: normal; color: var(--quiet) }
.columns { flex: 1; display: grid; grid-template-columns: 1fr 1fr; gap: 1.8em }
.columns > div { display: flex; flex-direction: column; gap: 0.55em; min-width: 0 }
section { padding-top: 0.3em }
h3 { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; font-size: 0.9em; padding-bottom: 0.15em; border-bottom: 0.14em solid var(--color); break-after: avoid }
h3 small { letter-spacing: 0; text-transform: none; font-size: 0.9em }
section p { padding-top: 0.25em }
.hint { font-size: 0.84em; font-style: italic; color: var(--quiet) }
li, td { height: var(--line); border-bottom: 0.07em solid var(--faint) }
li { display: flex; align-items: baseline; gap: 0.6em; height: auto; min-height: var(--line); padding-top: 0.17em; break-inside: avoid }
li > span { flex: 1 }
li > b { white-space: nowrap }
li em { font-style: normal; color: var(--quiet) }
li em + b { min-width: var(--figure); text-align: right }
.paired { display: grid; grid-template-columns: 1fr 1fr; column-gap: 1.2em }
table { width: 100%; border-collapse: collapse }
th { height: 1.7em; font-size: 0.72em; text-align: left; color: var(--quiet) }
th + th, td + td { padding: 0 0.4rem; overflow-wrap: normal }
.weapons td + td { width: 18%; font-weight: bold; border-left: 0.07em solid var(--faint) }
.weapons td:nth-child(2) { white-space: nowrap }
.pool { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.8em; padding: 0.25em 0 0.1em }
.pool span { white-space: nowrap }
strong { font-size: 1.6em; line-height: 1.2; white-space: nowrap }
.now { white-space: nowrap; display: flex; align-items: center; gap: 0.4em; margin-left: auto; color: var(--quiet) }
input { appearance: none; font: inherit; color: inherit; background: none; border-radius: 0 }
.now input { appearance: textfield; width: 4em; height: 1.9em; padding: 0 0.3em; border: 0.07em solid var(--quiet); border-radius: 0.35em }
.ticks { display: flex; align-items: center; gap: 0.4em; padding-top: 0.25em; font-size: min(1.15em, 3.2mm); line-height: 1 }
.ticks span { display: flex }
.ticks small { margin-left: auto; white-space: nowrap }
.ticks input { width: 1em; height: 1em; margin-right: -0.07em; border: 0.07em solid var(--quiet); text-align: center; line-height: 0.85; cursor: pointer }
.ticks :checked::before { content: "×" }
.help { font-size: 0.84em; color: var(--quiet) }
.help button { padding: 0.4em 0.8em; font: inherit; color: var(--color); background: none; border: 1px solid; border-radius: 0.4em }
.wound { display: flex; align-items: center; gap: 1em; height: 2.1em; border-bottom: 0.07em solid var(--faint) }
.wound > span { flex: 1; font-weight: bold }
.wound .ticks { padding: 0 0.1em; font-size: 4mm }
.body { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 1.2em }
.body li { align-items: center; gap: 0.4em; padding: 0.15em 0 }
.body li > span { font-size: 0.9em; line-height: 1 }
.body h4 { padding-top: 0.3em; font-size: 0.8em; text-transform: uppercase; color: var(--quiet) }
.body .ticks { flex: none; flex-wrap: wrap; gap: 0.15em 0.25em; width: 15.2em; padding: 0; font-size: 2.4mm }
.tallies { display: flex; gap: 0.45em; padding-top: 0.4em }
.tallies div { flex: 1; display: flex; gap: 0.5em; align-items: start; height: 2.6em; padding: 0.15em 0.4em; border: 0.07em solid var(--quiet); border-radius: 0.35em }
.tallies dt { font-size: 0.72em; line-height: 1.9; color: var(--quiet) }
.portrait { height: 11em; margin-top: 0.4em; border: 0.07em solid var(--quiet); border-radius: 0.35em }
.grows { flex: 1; display: flex; flex-direction: column }
.room { flex: 1; position: relative; min-height: calc(3 * var(--line) + 0.1em); overflow: hidden }
.room div { position: absolute; inset: 0; display: flex; flex-flow: column wrap; overflow: hidden }
hr { width: 100%; height: max(var(--line), 5.5mm); border: 0; border-bottom: 0.07em solid var(--faint) }
footer { width: 190mm; margin: 0 auto; font-size: 6.5pt; color: #57534e; overflow-wrap: anywhere }
@media print { article { min-height: 99.6vh } .help { display: none } ::placeholder { color: transparent } ::-webkit-inner-spin-button { display: none } }
@media screen { body { background: #e7e5e4 } article { box-sizing: content-box; margin: 8mm auto; padding: 10mm; background: white; box-shadow: 0 1mm 3mm #0003 } }
`;

/**
 * For a screen narrower than the paper: one column, with the pools first and their boxes large enough for a finger.
 * What is only there for a pencil is left out.
 */
const PHONE = `
@media screen and (max-width: 830px) {
html { -webkit-text-size-adjust: 100%; text-size-adjust: 100% }
article { --line: 1.9em; box-sizing: border-box; width: auto; max-width: 560px; min-height: 0; margin: 0 auto 16px; padding: 14px 12px; gap: 0.7em; font-size: 16px }
header { flex-direction: column-reverse; align-items: stretch; gap: 0.2em }
header div + div { max-width: none; text-align: left }
h2 { font-size: 1.9em }
.game { margin: 0; font-size: 0.9em }
.identity { font-size: 0.95em }
.player, .room, .for-pencil, li:empty, .ticks small { display: none }
.boxes { flex-wrap: wrap; gap: 6px }
.boxes div { flex: 1 0 calc(100% / var(--abreast) - 6px); display: flex; flex-direction: column; justify-content: space-between }
.boxes dt { font-size: min(0.74em, 11.2vw / var(--abreast)); letter-spacing: 0 }
.boxes dd { font-size: 1.6em; white-space: normal }
.boxes .roll { font-size: min(0.8em, 15vw / var(--abreast)) }
.columns, .columns > div { display: contents }
header, .boxes { order: -3 }
.tracked, .help { order: -2 }
.weapons { order: -1 }
.grows { order: 1; flex: none }
.late, .late + .help { order: 2 }
footer { order: 3; width: auto; margin: 0.5em 0 0; font-size: 0.72em }
li { flex-wrap: wrap; padding-top: 0.3em }
li > span { min-width: 35% }
li > b { white-space: normal; text-align: right }
.paired { grid-template-columns: repeat(auto-fill, minmax(13em, 1fr)) }
table { font-size: 0.9em }
td + td { overflow-wrap: anywhere }
.weapons td { padding-block: 0.25em }
.weapons td + td { min-width: 3.6em }
.weapons td:nth-child(2) { min-width: 6.2em; white-space: normal }
.pool { padding: 0.4em 0 }
.pool span { white-space: normal }
.now input { width: 4.5em; height: 2.3em; font-weight: bold; color: #1c1917 }
.rows, .wound .ticks, .body .ticks { display: grid; grid-template-columns: 1fr 1fr; gap: 6px; width: 100%; padding: 0; font-size: 1em }
.rows.many, .body .ticks { grid-template-columns: 1fr 1fr 1fr }
.rows .ticks { display: contents }
.ticks span { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)) }
.ticks input { display: grid; place-content: center; width: auto; height: auto; min-height: 26px; max-height: 40px; aspect-ratio: 1; min-width: calc(100% + 1px); max-width: calc(100% + 1px); margin: 0; border-width: 1px; touch-action: manipulation }
.ticks input:nth-child(5):not(:checked)::before { content: attr(aria-label); font-size: 0.6em; color: var(--quiet); white-space: nowrap }
.ticks :checked { color: white; background: var(--color) }
.wound { flex-wrap: wrap; gap: 0.1em 1em; height: auto; padding: 0.2em 0 0.5em }
.wound strong { font-size: 1.2em }
.body { grid-auto-flow: row; gap: 0.5em }
.body > :nth-child(2) { order: -1 }
.body li { padding: 0.3em 0 0.5em }
.tallies div { flex-direction: column; gap: 0; height: auto; min-height: 3em; min-width: 0 }
details { padding-inline: 12px !important }
}
`;

export const SHEET_STYLE = PAPER + PHONE;
