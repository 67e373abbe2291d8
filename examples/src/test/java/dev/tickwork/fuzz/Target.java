package dev.tickwork.fuzz;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import dev.tickwork.Scenario;
import dev.tickwork.Unpacked;
import dev.tickwork.bt.BehaviorTrees;
import dev.tickwork.content.ContentException;
import dev.tickwork.smartobjects.SmartObjects;
import dev.tickwork.world.SimulationException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** What can be fuzzed, and where its seeds come from. */
enum Target {
    SCENARIO,
    EXPRESSION,
    XML,
    GDX,
    BEHAVIOR3,
    SCRIPT,
    MAP,
    TILED,
    DUNGEON,
    SAVE,
    REPLAY,
    NETWORK;

    private static final Supplier<Scenario> STORED_GAME = Suppliers.memoize(() -> Scenario.builder()
            .use(new BehaviorTrees(), new SmartObjects())
            .load(Readers.STORED.resolve("game.json"))
            .build());

    /** Sound content may still divide by zero when it is played, or reach behavior3's Error. */
    private static final Pattern BY_DESIGN = Pattern.compile("node .*(cannot write (NaN|-?Infinity)|b3\\.Error)");

    static Target named(String name) {
        return valueOf(Ascii.toUpperCase(name));
    }

    /** Returns if the input is read, or refused in the proper way. */
    void readOrRefuse(byte[] input) throws IOException {
        try {
            read(input);
        } catch (ContentException refusal) {
            checkState(this != NETWORK, refusal);
        } catch (SimulationException failure) {
            if (!BY_DESIGN.matcher(failure.getMessage()).find()) {
                throw failure;
            }
        }
    }

    void read(byte[] input) throws IOException {
        switch (this) {
            case SCENARIO -> Readers.scenario(input);
            case EXPRESSION -> Readers.expression(input);
            case XML -> Readers.tree("a.xml", input);
            case GDX -> Readers.tree("a.tree", input);
            case BEHAVIOR3 -> Readers.tree("a.b3", input);
            case SCRIPT -> Readers.script(input);
            case MAP -> Readers.map(input);
            case TILED -> Readers.tiled(input);
            case DUNGEON -> Readers.dungeon(input);
            case SAVE -> Readers.save(STORED_GAME.get(), input);
            case REPLAY -> Readers.replay(STORED_GAME.get(), input);
            case NETWORK -> Matches.play(input);
        }
    }

    List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = Samples.writtenFor(this);
        seeds.addAll(
                switch (this) {
                    case SCENARIO -> Samples.matching("(?s)^\\{.*(prefabs|trees|map)\\W");
                    case EXPRESSION -> Samples.values("(?:if|when|end|onFinish|do)");
                    case XML -> Samples.matching("(?s)^<(?!map|dep|tile)");
                    case GDX -> Samples.matching("(?m)^root\\b");
                    case BEHAVIOR3 -> Samples.matching("(?s)^\\{.*(nodes|class)\\W");
                    case SCRIPT -> Samples.matching("(?m)^[ -]*\\d+, *-?\\d+,[-\\d, ]*$");
                    case MAP -> Samples.matching("(?m)^[#.@]{3,}$");
                    case TILED -> Samples.matching("tilewidth");
                    case DUNGEON -> Samples.matching("(?s)^\\{.*(rules|rooms)\\W");
                    case SAVE -> stored("game.save");
                    case REPLAY -> stored("game.replay");
                    case NETWORK -> Matches.seeds();
                });
        return seeds;
    }

    private static List<byte[]> stored(String name) throws IOException {
        byte[] file = Files.readAllBytes(Readers.STORED.resolve(name));
        return List.of(file, Unpacked.of(file));
    }

    @Override
    public String toString() {
        return Ascii.toLowerCase(name());
    }
}
