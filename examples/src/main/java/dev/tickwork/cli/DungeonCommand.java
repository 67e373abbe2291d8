package dev.tickwork.cli;

import com.google.common.collect.ImmutableMap;
import dev.tickwork.content.Names;
import dev.tickwork.content.TextFile;
import dev.tickwork.dungeon.Dungeon;
import dev.tickwork.dungeon.DungeonChecker;
import dev.tickwork.dungeon.DungeonGenerator;
import dev.tickwork.dungeon.DungeonJson;
import dev.tickwork.dungeon.DungeonSettings;
import dev.tickwork.dungeon.DungeonSvg;
import dev.tickwork.dungeon.DungeonText;
import dev.tickwork.dungeon.DungeonTiled;
import dev.tickwork.dungeon.Grammar;
import dev.tickwork.dungeon.RuleUse;
import dev.tickwork.dungeon.Violation;
import dev.tickwork.tools.JsonLine;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code tickwork dungeon}: the generator alone. */
@Command(
        name = "dungeon",
        description = "Generates lock-and-key dungeons, checks them, and draws them.",
        sortOptions = false)
final class DungeonCommand implements Callable<Integer> {
    record Size(int width, int height) {}

    static final class SizeConverter implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            Matcher size = Pattern.compile("\\s*(\\d{1,9})\\s*(?:[xX×]\\s*(\\d{1,9})\\s*)?")
                    .matcher(text);
            if (!size.matches()) {
                throw new TypeConversionException("give a width and a height, as in 5x5; got '" + text + "'");
            }
            return new Size(
                    Integer.parseInt(size.group(1)), Integer.parseInt(size.group(size.group(2) == null ? 1 : 2)));
        }
    }

    @Spec
    private CommandSpec spec;

    @Option(names = "--seed", paramLabel = "N", description = "The first seed; 1 by default.")
    private long seed = 1;

    @Option(names = "--count", paramLabel = "N", description = "How many seeds in a row; 1 by default.")
    private int count = 1;

    @Option(names = "--rooms", paramLabel = "N", description = "The exact number of rooms; 25 by default.")
    private int rooms = 25;

    @Option(names = "--keys", paramLabel = "N", description = "The number of keys; 3 by default.")
    private int keys = 3;

    @Option(
            names = "--room-size",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "In cells; 5x5 by default.")
    private Size roomSize = new Size(5, 5);

    @Option(
            names = "--rooms-per-level",
            paramLabel = "N",
            split = ",",
            description = "A count for each key; even by default.")
    private int @Nullable [] roomsPerLevel;

    @Option(names = "--bonus-rooms", paramLabel = "N", description = "One room in ten by default.")
    private @Nullable Integer bonusRooms;

    @Option(
            names = "--loop-chance",
            paramLabel = "P",
            description = "Of a needless door within a level; 0.15 by default.")
    private @Nullable Double loopChance;

    @Option(
            names = "--bounds",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "The most columns and rows of rooms.")
    private @Nullable Size bounds;

    @Option(
            names = "--grammar",
            paramLabel = "FILE",
            description = "A room grammar in JSON, or 'standard' or 'caverns'.")
    private String grammarName = "standard";

    @Option(names = "--load", paramLabel = "FILE", description = "Check and draw a dungeon saved by --json instead.")
    private @Nullable Path load;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also write a picture.")
    private @Nullable Path svg;

    @Option(names = "--tiled", paramLabel = "FILE", description = "Also write a map in Tiled's JSON format.")
    private @Nullable Path tiled;

    @Option(names = "--report", description = "Print only how often each rule of the grammar was applied and refused.")
    private boolean report;

    @Option(names = "--json", description = "Print a line of JSON for each dungeon.")
    private boolean json;

    @Override
    public Integer call() {
        Bounds.spareOthers(spec, "--svg");
        Bounds.spareOthers(spec, "--tiled");
        if (count < 1 || (count > 1 && (load != null || svg != null || tiled != null))) {
            throw new ParameterException(
                    spec.commandLine(), "--count must be at least 1, and exactly 1 with --load, --svg or --tiled");
        }
        refuseTogether("--report", "--load", "--svg", "--tiled");
        refuseTogether(
                "--load",
                "--seed",
                "--rooms",
                "--keys",
                "--room-size",
                "--rooms-per-level",
                "--bonus-rooms",
                "--loop-chance",
                "--bounds");
        Grammar grammar = grammar();
        if (load != null) {
            Dungeon dungeon = DungeonJson.read(TextFile.read(load));
            return show(dungeon, DungeonChecker.check(dungeon, grammar));
        }
        DungeonSettings settings = settings();
        DungeonGenerator generator = new DungeonGenerator(settings, grammar);
        if (report) {
            generator.report(seed, count).forEach(this::show);
            return Tickwork.DONE;
        }
        int status = Tickwork.DONE;
        try (Progress progress = new Progress(spec.commandLine().getErr())) {
            for (int i = 0; i < count; i++) {
                Dungeon dungeon = generator.generate(seed + i);
                progress.clear();
                status = Math.max(status, show(dungeon, DungeonChecker.check(dungeon, settings, grammar)));
                progress.show("dungeons", i + 1, count);
            }
        }
        return status;
    }

    private int show(Dungeon dungeon, List<Violation> violations) {
        PrintWriter out = spec.commandLine().getOut();
        save(svg, () -> DungeonSvg.draw(dungeon));
        save(tiled, () -> DungeonTiled.write(dungeon));
        if (json) {
            out.println(DungeonJson.write(dungeon));
        } else {
            out.println(DungeonText.draw(dungeon));
            out.println("Seed " + dungeon.seed() + ".   " + DungeonText.LEGEND);
        }
        violations.forEach(
                violation -> spec.commandLine().getErr().println("seed " + dungeon.seed() + ": " + violation));
        return violations.isEmpty() ? Tickwork.DONE : Tickwork.CHECK_FAILED;
    }

    private void show(RuleUse use) {
        spec.commandLine()
                .getOut()
                .println(
                        json
                                ? JsonLine.of(ImmutableMap.of(
                                        "rule", use.name(), "applied", use.applied(), "refused", use.refused()))
                                : String.format(
                                        Locale.ROOT,
                                        "%-28s applied %8d   refused %8d",
                                        use.name(),
                                        use.applied(),
                                        use.refused()));
    }

    private void refuseTogether(String option, String... others) {
        for (String other : others) {
            Bounds.require(
                    spec,
                    !(Bounds.isGiven(spec, option) && Bounds.isGiven(spec, other)),
                    other + " has no meaning with " + option + "; leave one out");
        }
    }

    private Grammar grammar() {
        return switch (Names.fold(grammarName)) {
            case "standard" -> Grammar.standard();
            case "caverns" -> Grammar.caverns();
            default -> Grammar.read(TextFile.read(Path.of(grammarName)));
        };
    }

    private DungeonSettings settings() {
        DungeonSettings.Builder builder =
                DungeonSettings.builder().rooms(rooms).keys(keys).roomSize(roomSize.width, roomSize.height);
        Optional.ofNullable(roomsPerLevel).ifPresent(builder::roomsPerLevel);
        Optional.ofNullable(bonusRooms).ifPresent(builder::bonusRooms);
        Optional.ofNullable(loopChance).ifPresent(builder::loopChance);
        Optional.ofNullable(bounds).ifPresent(size -> builder.bounds(size.width, size.height));
        try {
            return builder.build();
        } catch (IllegalArgumentException refused) {
            throw new ParameterException(spec.commandLine(), String.valueOf(refused.getMessage()));
        }
    }

    private static void save(@Nullable Path file, Supplier<String> text) {
        if (file != null) {
            OutputFile.write(file, text.get());
        }
    }
}
