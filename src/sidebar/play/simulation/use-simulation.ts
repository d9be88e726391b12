// Runs a simulation a slice at a time, and draws it anew after each.

import { useEffect, useRef, useState } from "preact/hooks";
import { orRefusal, Refusal } from "../../../engine/basics/errors.js";
import type { Simulation, SimulationResult } from "../../../play/simulation/simulation.js";
import { inSlices } from "../../slices.js";

export interface SimulationState {
  readonly stage: "running" | "done" | "cancelled";
  readonly simulation?: Simulation;
  /** What it has come to so far. */
  readonly result?: SimulationResult;
  readonly refusal?: string;
}

/** It starts again whenever `key` changes, and stops once it is cancelled or no longer on show. */
export function useSimulation(key: string, make: () => Simulation): SimulationState & { cancel: () => void } {
  const [state, setState] = useState<SimulationState & { key?: string }>({ stage: "running" });
  const stop = useRef<() => void>(undefined);
  useEffect(() => {
    let isWanted = true;
    const refuse = (error: unknown): void => {
      if (!(error instanceof Refusal)) throw error;
      setState({ key, stage: "done", refusal: error.message });
    };
    const simulation = orRefusal(make);
    if (simulation instanceof Refusal) return refuse(simulation);
    const show = (stage: SimulationState["stage"]): boolean => {
      if (isWanted) setState({ key, stage, simulation, result: simulation.result });
      return isWanted;
    };
    stop.current = () => {
      show("cancelled");
      isWanted = false;
    };
    inSlices(simulation.run(), () => show("running")).then(() => show("done"), refuse);
    return () => void (isWanted = false);
  }, [key]);
  return { ...(state.key === key ? state : { stage: "running" }), cancel: () => stop.current?.() };
}
