// The book's five tables, each row with its first and last roll.

export const TYPE_BANDS = [
  ["One Kinetic Ability", 1, 25],
  ["One Mentalic Ability", 26, 99],
  ["Unique Ability", 100, 100],
] as const;

export const UNIQUENESS_BANDS = [
  ["Two Kinetic Abilities", 1, 45],
  ["Two Mentalic Abilities", 46, 90],
  ["One Kinetic and One Mentalic Ability", 91, 99],
  ["One Correspondent Ability", 100, 100],
] as const;

export const ABILITY_BANDS = [
  ["Place", "Correspondent", 1, 75],
  ["Time", "Correspondent", 76, 100],
  ["Emotions", "Mentalic", 1, 25],
  ["Thoughts", "Mentalic", 26, 50],
  ["Perceptions", "Mentalic", 51, 75],
  ["Dreams", "Mentalic", 76, 85],
  ["Drives", "Mentalic", 86, 95],
  ["Memories", "Mentalic", 96, 100],
  ["Telekinesis", "Kinetic", 1, 30],
  ["Thermokinesis", "Kinetic", 31, 60],
  ["Biokinesis", "Kinetic", 61, 85],
  ["Electrokinesis", "Kinetic", 86, 90],
  ["Photokinesis", "Kinetic", 91, 95],
  ["Sonokinesis", "Kinetic", 96, 100],
] as const;
