// mini-swe-agent's SWE-bench trajectories. This agent edits through the shell alone.
import type { Step, Transcript } from "./steps.ts";

interface Trajectory {
  instance_id: string;
  messages: { role: string; content?: string }[];
}

export function readTrajectory(json: string): Transcript {
  const { instance_id: id, messages }: Trajectory = JSON.parse(json);
  const steps = messages.flatMap(({ role, content }, index): Step[] => {
    const commands = [...(content ?? "").matchAll(/```bash\s*\n([\s\S]*?)\n```/g)];
    const reply = /^<returncode>(-?\d+)<\/returncode>\n?([\s\S]*)/.exec(
      messages[index + 1]?.content ?? "",
    );
    if (role !== "assistant" || commands.length !== 1 || !reply) return [];
    const output = reply[2]!.replace(
      /<warning>[\s\S]*?<\/warning>|<\/?output(?:_head|_tail)?>\n?/g,
      "",
    );
    return [
      { kind: "shell", command: commands[0]![1]!.trim(), output, exitCode: Number(reply[1]) },
    ];
  });
  return { id, folder: "/testbed", isBenchmark: true, steps };
}
