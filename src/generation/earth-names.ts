import type { Dice } from "../engine/dice/dice.js";
import { oneWord } from "./namer.js";

export interface Heritage {
  readonly language: string;
  readonly weight: number;
  readonly female: string;
  readonly male: string;
  readonly family: string;
}

/** Common real-world names, for the games whose people come from Earth. */
export const HERITAGES: readonly Heritage[] = [
  {
    language: "English",
    weight: 6,
    female: `Abigail Audrey Bonnie Carla Connie Daisy Edith Faye Gail Harriet Hazel Imogen Jill June Lorna Mabel
      Maxine Nell Olive Peggy Rhoda Ruth Sadie Tess Thelma Vera Wanda Willa`,
    male: `Amos Barney Calvin Clyde Dale Dexter Earl Emmett Floyd Gus Hank Harvey Jasper Leon Lyle Miles Ned Otis
      Percy Ray Roscoe Russ Silas Toby Vernon Wade Walt Wesley`,
    family: `Abbott Ashby Barlow Beckett Birch Boone Calloway Crane Dalton Drummond Ellery Fairley Finch Garrity
      Hale Harker Holloway Ingram Keel Kincaid Lacey Lockhart Maddox Mercer Nash Oakes Pruitt Quill Radley Rook
      Sayer Slade Tate Thorne Underhill Voss Whitlock Wren Yardley Yates`,
  },
  {
    language: "Spanish",
    weight: 2,
    female: "Alba Beatriz Carmen Dolores Elena Inés Lucía Marisol Nuria Paloma Pilar Rocío Teresa Ximena",
    male: "Alonso Benito César Diego Esteban Felipe Ignacio Joaquín Mateo Nico Rafael Ramón Tomás Vicente",
    family:
      "Aguirre Barrera Cordero Delgado Espina Fuentes Ibarra Lozano Montoya Navarro Ochoa Quintero Reyes Salazar Urrutia Vega",
  },
  {
    language: "French",
    weight: 1,
    female: "Amélie Brigitte Céline Colette Delphine Margot Noémie Odile Solène Sylvie",
    male: "Armand Bastien Étienne Gaspard Henri Luc Marcel Pascal Rémy Thierry",
    family: "Aubert Bellamy Chastain Duval Fournier Girard Lacroix Marchand Perrin Renard Sauvage Vasseur",
  },
  {
    language: "German",
    weight: 1,
    female: "Anke Birgit Elke Frieda Greta Heike Ilse Katrin Lotte Ute",
    male: "Anton Bruno Dieter Emil Florian Jonas Klaus Lutz Rainer Ulrich",
    family: "Adler Brandt Dressler Eckhart Falk Hartung Kessler Lindner Reuter Stahl Vogt Ziegler",
  },
  {
    language: "Polish",
    weight: 1,
    female: "Agata Basia Danuta Halina Irena Jadwiga Kasia Lidia Renata Zofia",
    male: "Bartek Darek Henryk Jacek Leszek Marek Piotr Stefan Tadeusz Witold",
    family: "Baran Cieślak Duda Kaczmarek Kowal Król Mazur Nowak Pawlak Sikora Wójcik Zając",
  },
  {
    language: "Arabic",
    weight: 1,
    female: "Amira Dalia Farah Hana Layla Nadia Rania Salma Yasmin Zaina",
    male: "Adil Bashir Faris Hakim Idris Karim Nabil Rashid Tariq Yusuf",
    family: "Awad Barakat Darwish Fakhoury Haddad Jaber Khalil Mansour Nassar Qasim Saleh Zaydan",
  },
  {
    language: "Hindi",
    weight: 1,
    female: "Anjali Deepa Gauri Indira Kavita Meera Nisha Priya Rekha Tara",
    male: "Arjun Dev Gopal Harish Kiran Manoj Nikhil Ravi Sanjay Vikram",
    family: "Bhatia Chopra Dixit Gupta Joshi Kapoor Malhotra Mehra Pandey Saxena Tiwari Verma",
  },
  {
    language: "Japanese",
    weight: 1,
    female: "Akane Chiyo Emi Haruka Kaori Midori Naomi Reiko Sayaka Yumi",
    male: "Daichi Goro Hideo Isamu Jiro Kenta Makoto Noboru Ryo Takeshi",
    family: "Arai Endo Fujita Hayashi Ishida Kondo Maeda Noguchi Okada Sakai Ueda Yoshino",
  },
  {
    language: "Mandarin",
    weight: 1,
    female: "Fang Hua Jing Lan Lian Mei Ning Qiu Xiu Yan",
    male: "Bo Cheng Gang Hao Jian Lei Ming Peng Tao Wei",
    family: "Cai Deng Feng Guo Han Liang Lin Pan Shen Tang Xu Zhou",
  },
  {
    language: "Yoruba",
    weight: 1,
    female: "Abeni Bisi Folake Funmi Kemi Morayo Ronke Sade Titi Yetunde",
    male: "Ade Bayo Dele Femi Gbenga Kunle Lanre Segun Tunde Wale",
    family: "Adeyemi Afolabi Ajayi Akande Balogun Bankole Falade Ogunleye Ojo Oladipo Oyelaran Salako",
  },
];

export function anyHeritage(dice: Dice): Heritage {
  return dice.pick(HERITAGES, ({ weight }) => weight) as Heritage;
}

/** Now and then the given name comes from elsewhere, as it does in life, which also keeps big rosters varied. */
export function earthName(dice: Dice, heritage = anyHeritage(dice), isFemale = dice.chance(50)): string {
  const { female, male } = dice.chance(15) ? anyHeritage(dice) : heritage;
  return `${oneWord(isFemale ? female : male, dice)} ${oneWord(heritage.family, dice)}`;
}
