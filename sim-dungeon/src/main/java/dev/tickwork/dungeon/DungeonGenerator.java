package dev.tickwork.dungeon;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a dungeon that can be finished, for any seed. Immutable, and safe to share between threads. */
public final class DungeonGenerator {
    private final DungeonSettings settings;
    private final Grammar grammar;
    private final CompiledGrammar compiled;

    public DungeonGenerator(DungeonSettings settings) {
        this(settings, Grammar.standard());
    }

    /** Fits the grammar to the room size, so keep a generator for many seeds. */
    public DungeonGenerator(DungeonSettings settings, Grammar grammar) {
        this.settings = settings;
        this.grammar = grammar;
        compiled = new CompiledGrammar(grammar, settings.roomWidth(), settings.roomHeight());
    }

    public DungeonSettings settings() {
        return settings;
    }

    public Grammar grammar() {
        return grammar;
    }

    /** The rooms and doors alone. {@link #generate} has the same for the same seed, whatever the grammar. */
    public Layout layout(long seed) {
        return Planner.plan(settings, seed);
    }

    public Dungeon generate(long seed) {
        return new Furnisher(compiled).furnish(seed, layout(seed));
    }

    /** How each rule, in the grammar's order, fares in the dungeons of a run of seeds. */
    public List<RuleUse> report(long firstSeed, int count) {
        checkArgument(count >= 0, "count must be 0 or more, got %s", count);
        Furnisher furnisher = new Furnisher(compiled);
        for (int i = 0; i < count; i++) {
            furnisher.furnish(firstSeed + i, layout(firstSeed + i));
        }
        return IntStream.range(0, compiled.rules.length)
                .mapToObj(i -> new RuleUse(compiled.rules[i].name, furnisher.applied[i], furnisher.refused[i]))
                .collect(ImmutableList.toImmutableList());
    }
}
