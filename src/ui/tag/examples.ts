import type { LanguageCode } from '../../text/languages.ts';

export interface ExampleText {
  lang: LanguageCode;
  name: string;
  text: string;
}

function example(lang: LanguageCode, name: string, ...paragraphs: string[]): ExampleText {
  return { lang, name, text: paragraphs.join('\n\n') };
}

/** The news stories are invented. */
export const EXAMPLES: ExampleText[] = [
  example(
    'en',
    'Oil market',
    'Crude oil prices rise as OPEC holds back output',
    'Crude oil rose by two dollars a barrel on Monday after OPEC ministers, meeting in Vienna, agreed to keep their production quotas for another six months. Saudi Arabia said that it would pump no more than nine million barrels a day, and urged Nigeria and Venezuela to respect their own limits.',
    'Supply was already tight. A storm in the North Sea has shut two oil platforms and a pipeline, and tankers are queuing at the port of Rotterdam, where a refinery is closed for repairs. Stocks of petroleum in the United States have fallen for five weeks in a row.',
    'Economists warned that higher oil prices would feed inflation in Europe and Japan, which import most of their energy. Demand for natural gas is also expected to grow as power stations switch fuel before the winter.',
  ),
  example(
    'en',
    'Wheat harvest',
    'Drought cuts the wheat harvest in Canada',
    'Farmers in Saskatchewan and Alberta expect their smallest wheat crop in a decade, after a summer of drought on the prairies. The agriculture ministry lowered its forecast for the harvest to 19 million tonnes of wheat, and said that barley and corn had suffered almost as badly.',
    'Grain exports to China and Egypt are likely to fall by a third. Traders in Chicago said that buyers were already turning to Australia and Argentina, where good rain has left the soil moist and the grain silos full.',
    'Growers have asked the government for help with irrigation and with the price of fertilizer. Many plan to sow lentils next spring, since the crop needs less water than wheat and returns nitrogen to the soil.',
  ),
  example(
    'en',
    'Coral reefs',
    'Why coral reefs turn white',
    'A coral is a colony of tiny animals, related to jellyfish, that build a skeleton of calcium carbonate. Algae live inside its tissue and feed it through photosynthesis. This symbiosis lets coral reefs flourish in clear tropical water that holds few nutrients, and shelter a quarter of all species of fish.',
    'When the ocean stays too warm for several weeks, the coral expels its algae and turns white. Such coral bleaching has struck the Great Barrier Reef again and again as climate change heats the Pacific Ocean. Carbon dioxide does further harm: it dissolves in seawater and makes it more acidic, so that skeletons grow slowly.',
    'A bleached reef can recover if the water cools. Marine biologists in Australia now raise corals that tolerate heat, hoping to protect the biodiversity of the reefs and the fishing villages that depend on them.',
  ),
  example(
    'en',
    'Printing press',
    'How the printing press changed Europe',
    'Around 1450 Johannes Gutenberg, a goldsmith in Mainz, combined movable type, an oily ink and a screw press. A scribe had needed a year to copy one Bible onto parchment. The printing press made hundreds of copies on paper in little more time, and within fifty years printers were at work in Venice, Paris and London.',
    'Cheap books spread the ideas of the Renaissance far beyond the universities. The pamphlets of Martin Luther, printed in German rather than Latin, carried the Reformation across the Holy Roman Empire faster than the Catholic Church could ban them.',
    'Printing also changed science. Astronomers in distant cities could compare identical tables, and correct them in the next edition. Literacy rose, spelling settled, and the first newspapers appeared, soon followed by censorship and copyright.',
  ),
  example(
    'de',
    'Energiewende',
    'Erneuerbare Energien decken mehr als die Hälfte des Strombedarfs',
    'Windkraft und Photovoltaik haben in Deutschland im vergangenen Jahr mehr Strom geliefert als Kohle und Erdgas zusammen. Die Bundesregierung will den Ausbau der erneuerbaren Energien weiter beschleunigen und neue Windparks in der Nordsee schneller genehmigen.',
    'Das größte Hindernis für die Energiewende bleibt das Stromnetz. Der Strom aus den Windparks in Schleswig-Holstein und Niedersachsen erreicht die Fabriken in Bayern oft nicht, weil Leitungen fehlen. An stürmischen Tagen stehen deshalb Windräder still, während im Süden Kraftwerke Erdgas verbrennen.',
    'Umweltverbände fordern, das Stromnetz rascher auszubauen und mehr Speicher zu fördern. Nur mit erneuerbaren Energien lasse sich der Klimawandel bremsen. Die Industrie warnt dagegen vor steigenden Strompreisen und verlangt, dass der Bundestag die Kosten der Energiewende begrenzt.',
  ),
  example(
    'de',
    'Honigbienen',
    'Wie Honigbienen durch den Winter kommen',
    'Im Sommer leben in einem Bienenvolk bis zu 50.000 Arbeiterinnen, einige hundert Drohnen und eine Königin. Die Bienen sammeln Nektar und Pollen, bestäuben dabei Obstbäume und Raps und lagern den Honig in Waben aus Wachs.',
    'Anders als Wespen und Hummeln überwintern Honigbienen als ganzes Volk. Sie drängen sich um die Königin und erzeugen mit ihren Muskeln Wärme. Weil der Imker den Honig geerntet hat, füttert er die Bienen im Herbst mit Zucker.',
    'Die größte Gefahr ist die Varroamilbe, ein Parasit aus Asien, der Viren überträgt. Auch Pestizide und der Mangel an Blüten in der Landwirtschaft schwächen die Insekten. Viele Imker ziehen mit ihren Bienenvölkern deshalb in die Städte, wo Gärten und Parks bis in den Herbst Nektar bieten.',
  ),
];
