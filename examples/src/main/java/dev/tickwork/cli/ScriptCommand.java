package dev.tickwork.cli;

import dev.tickwork.Scenario;
import dev.tickwork.bt.script.Playhead;
import dev.tickwork.bt.script.Script;
import dev.tickwork.state.Entity;
import dev.tickwork.world.Dice;
import dev.tickwork.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickwork script}: tools for one movement script, written or compiled. */
@Command(
        name = "script",
        description = "Compiles or plays a movement script.",
        subcommands = {ScriptCommand.Compile.class, ScriptCommand.Run.class})
final class ScriptCommand {
    private static final String FILE = "Lines of x1,x2,y1,y2,weapon,loop, or their compiled form.";

    @Command(name = "compile", description = "Prints the compiled form: one line, with no line end.")
    static final class Compile implements Runnable {
        @Spec
        private CommandSpec spec;

        @Parameters(paramLabel = "FILE", description = FILE)
        private Path file;

        @Override
        public void run() {
            spec.commandLine().getOut().print(Script.read(file).compiled());
        }
    }

    @Command(name = "run", description = "Prints a line for each cycle: dx dy weapon.", sortOptions = false)
    static final class Run implements Runnable {
        @Spec
        private CommandSpec spec;

        @Parameters(paramLabel = "FILE", description = FILE)
        private Path file;

        @Option(names = "--ticks", paramLabel = "N", description = "How many cycles to play; 30 by default.")
        private long ticks = Script.CYCLES_PER_SECOND;

        @Option(names = "--seed", paramLabel = "N", description = "The seed; 1 by default.")
        private long seed = 1;

        @Override
        public void run() {
            Bounds.notNegative(spec, "--ticks", ticks);
            Dice dice = Scenario.builder().build().start(seed).get(World.class).dice("scripts");
            Playhead playhead = new Playhead(Script.read(file), (least, most) -> dice.roll(Entity.WORLD, least, most));
            PrintWriter out = spec.commandLine().getOut();
            for (long cycle = 0; cycle < ticks; cycle++) {
                playhead.advance();
                out.println(playhead.dx() + " " + playhead.dy() + " " + playhead.weapon());
            }
        }
    }
}
