package dev.tickwork.logic;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.tickwork.content.Catalog;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.grid.Space;
import dev.tickwork.logic.Expression.Amount;
import dev.tickwork.logic.Expression.Truth;
import dev.tickwork.state.Component;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Stat;
import dev.tickwork.world.World;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The expression language of one simulation: the names that plugins have added, and the compiler. */
public final class Expressions {
    private final Catalog<Stat> stats;
    private final Set<String> keys = new LinkedHashSet<>();
    private final Catalog<Component> tags;
    private final BitSet assigned = new BitSet(0);
    private final Catalog<Variable> variables = new Catalog<>("name");
    private final Catalog<Function<Call, Expression>> functions = new Catalog<>("function");

    public Expressions(World world, Space space) {
        this.stats = world.definitions().stats();
        this.tags = world.definitions().tags();

        StandardFunctions.addTo(this, world, space);
    }

    /** Adds a name. A stat or blackboard key of the scenario's that has the same name hides it. */
    public void variable(String name, Variable variable) {
        if (!keys.contains(Names.fold(name))) {
            variables.add(name, variable);
        }
    }

    void key(String name, Variable variable) {
        variables.add(name, variable);
        keys.add(Names.fold(name));
    }

    void warnIfUnused(Node key) {
        variables.warnIfUnused(key);
    }

    /** Whether any expression compiled so far assigns to a stat. */
    public boolean assigns(Stat stat) {
        return assigned.get(stats.all().indexOf(stat));
    }

    /** Adds a function, in place of any of that name. The compiler is called once for each place that calls it, while loading. */
    public void function(String name, Function<Call, Expression> compiler) {
        functions.put(name, compiler);
    }

    /** The name that gives an entity, such as {@code target}, for leaves that take one; null if there is no such name. */
    public Expression.@Nullable Handle entity(String name) {
        Variable variable = variables.find(name);
        return variable != null && variable.read() instanceof Expression.Handle handle ? handle : null;
    }

    /** Why a new variable cannot have this name; null if it can. */
    @Nullable
    String objectionToName(String name) {
        if (!Definitions.isName(name)) {
            return "a key's name is letters, digits and _, so that expressions can use it; rename \"" + name + "\"";
        }
        return isStat(name) || variables.find(name) != null
                ? name + " already has a meaning in expressions; give the key another name"
                : null;
    }

    /** Compiles a condition, such as {@code hunger < 0.3}. */
    public Truth truth(Node source) {
        return compile(
                source, parser -> Operators.truth(parser.value(), "\"" + source.key() + "\""), (self, other) -> false);
    }

    /** Compiles a condition that is about no entity, in which a stat must be written as {@code world.gold}. */
    public Truth truthAboutWorld(Node source) {
        return compile(
                source,
                parser -> Operators.truth(parser.aboutNoEntity().value(), "\"" + source.key() + "\""),
                (self, other) -> false);
    }

    /** Compiles a number, such as {@code 2 * gold}. */
    public Amount amount(Node source) {
        return compile(
                source, parser -> Operators.amount(parser.value(), "\"" + source.key() + "\""), (self, other) -> 0);
    }

    /** Compiles assignments, such as {@code gold -= 1; other.gold += 1}; testing the result carries them out. */
    public Truth effect(Node source) {
        return compile(source, ExpressionParser::statements, (self, other) -> true);
    }

    private <E> E compile(Node source, Function<ExpressionParser, E> parse, E standIn) {
        String text = source.text();
        try {
            return source.isText() ? parse.apply(new ExpressionParser(this, text)) : standIn;
        } catch (BadExpression e) {
            source.fault("in \"" + Ascii.truncate(text, 60, "...") + "\": " + e.getMessage());
            return standIn;
        }
    }

    boolean isStat(String name) {
        return stats.find(name) != null;
    }

    Variable variable(String name) {
        Stat stat = stats.find(name);
        Variable variable =
                stat != null ? Variable.of(stat, () -> assigned.set(stats.all().indexOf(stat))) : variables.find(name);
        if (variable == null && tags.find(name) != null) {
            throw new BadExpression(name + " is a tag, and needs quotes, as in is('" + name + "')");
        }
        if (variable == null) {
            throw new BadExpression(Names.unknown(
                    "name", name, ImmutableList.copyOf(Iterables.concat(stats.names(), variables.names()))));
        }
        return variable;
    }

    Function<Call, Expression> function(String name) {
        return Call.find(name, functions);
    }
}
