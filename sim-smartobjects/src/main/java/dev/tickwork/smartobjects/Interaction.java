package dev.tickwork.smartobjects;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.tickwork.content.Names;
import dev.tickwork.content.Node;
import dev.tickwork.logic.Expression;
import dev.tickwork.logic.Expression.Truth;
import dev.tickwork.logic.Expressions;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Component;
import dev.tickwork.state.Symbol;
import dev.tickwork.world.Definitions;
import dev.tickwork.world.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that the objects of a prefab offer. In its expressions, self is the user and other is the object. */
final class Interaction implements Symbol {
    private static final Pattern READS_OBJECT = Pattern.compile("(?i)\\b(object|other)\\b");

    private enum When {
        OVER_TIME,
        AFTER_TIME
    }

    final Offers.Kind kind;
    final String verb;
    final String foldedVerb;

    /** Its position among its prefab's offers. */
    final int place;

    final int ticks;
    final boolean paysAtEnd;
    final int users;

    /** Whether an object that is an agent may be used whatever it is doing, and goes on with that. */
    final boolean whileBusy;

    final List<Gain> gains;
    final List<Gain> objectGains;
    final List<Component> grants;
    final @Nullable Stat stock;
    final List<Outcome> outcomes = new ArrayList<>();
    final Expression.Amount score;
    final boolean scoreReadsObject;
    final boolean conditionReadsObject;
    final Truth canStart;
    /** As much of {@link #canStart} as can be asked with no object. */
    final Truth suitsAgent;

    final Truth canGoOn;
    final Truth isOver;
    final Truth onStart;
    final Truth onFinish;
    final Truth onAbort;
    /** Whether some leaf could choose it. Only a check works this out. */
    boolean isSought;

    private final int index;

    Interaction(Setup setup, Node node, Offers.Kind kind, int index, Needs needs, Memories memories) {
        Definitions definitions = setup.world().definitions();
        Expressions language = setup.expressions();
        this.kind = kind;
        this.index = index;
        verb = node.key();
        foldedVerb = Names.fold(verb);
        place = kind.offers().size();
        ticks = Math.max(1, setup.world().ticks(node.get("duration").or(0).notNegative()));
        paysAtEnd = node.get("when").or("overTime").oneOf(When.values()) == When.AFTER_TIME;
        users = node.get("users").or(Math.max(1, kind.usePoints().size())).integer(1, Integer.MAX_VALUE);
        whileBusy = node.get("whileBusy").or(false).flag();
        gains = Gain.read(node.get("gains"), definitions, needs);
        objectGains = Gain.read(node.get("objectGains"), definitions, needs);
        // A user stands firm, so that passers-by do not push him off the object.
        grants = ImmutableList.<Component>builder()
                .add(definitions.tag("solid"))
                .addAll(Lists.transform(node.get("grants").items(), definitions::tag))
                .build();
        stock = node.get("stock").isPresent() ? definitions.stats().find(node.get("stock")) : null;
        node.get("outcomes").members().forEach(outcome -> outcomes.add(Outcome.read(outcome, gains, memories)));
        score = language.amount(node.get("score").or(0));
        scoreReadsObject = readsObject(node.get("score"));
        conditionReadsObject = readsObject(node.get("if"));
        canStart = language.truth(node.get("if").or(true));
        String ofTheAgent = conditionReadsObject
                ? AgentTerms.ofTheAgent(node.get("if").text()).trim()
                : "";
        suitsAgent = !conditionReadsObject
                ? canStart
                : ofTheAgent.isEmpty()
                        ? (self, other) -> true
                        : language.truth(node.foreign("if", node.get("if").place(), ofTheAgent));
        canGoOn = language.truth(node.get("while").or(true));
        isOver = language.truth(node.get("until").or(false));
        onStart = effect(language, node.get("onStart"));
        onFinish = effect(language, node.get("onFinish"));
        onAbort = effect(language, node.get("onAbort"));
        if (stock != null
                && !kind.prefab().definition().get("stats").get(stock.name()).isPresent()) {
            node.get("stock").fault(kind.prefab() + " has no " + stock.name() + "; give it that stat, if only as 0");
        }
        if (node.get("until").isPresent() && !node.get("duration").isPresent()) {
            node.get("until").fault("\"until\" ends a use early; give a \"duration\" too, as the longest it may last");
        }
        if (place == Offers.MOST || grants.size() > Offers.MOST) {
            node.fault("a prefab offers at most " + Offers.MOST + " interactions, each granting fewer than "
                    + Offers.MOST + " tags");
        }
    }

    private static boolean readsObject(Node expression) {
        return expression.isText() && READS_OBJECT.matcher(expression.text()).find();
    }

    private static Truth effect(Expressions language, Node source) {
        return source.isPresent() ? language.effect(source) : (self, other) -> true;
    }

    @Override
    public String name() {
        return kind.prefab().name() + "." + verb;
    }

    @Override
    public int index() {
        return index;
    }

    /** A use in progress keeps its lent tags and its outcome by their positions here. */
    @Override
    public List<String> shape() {
        return Stream.concat(
                        grants.stream().map(Component::name), outcomes.stream().map(Outcome::fullName))
                .collect(Collectors.toList());
    }

    boolean raises(Stat stat) {
        for (int i = 0; i < gains.size(); i++) {
            if (gains.get(i).stat() == stat && gains.get(i).amount() > 0) {
                return true;
            }
        }
        return false;
    }

    /** The position of the outcome that a fraction from 0 to 1 falls on; past the last for none. */
    int outcomeAt(float fraction) {
        float total = 0;
        for (int i = 0; i < outcomes.size(); i++) {
            total += outcomes.get(i).chance;
        }
        float at = fraction * Math.max(1, total);
        float passed = 0;
        int outcome = 0;
        for (; outcome < outcomes.size(); outcome++) {
            passed += outcomes.get(outcome).chance;
            if (at < passed) {
                break;
            }
        }
        return outcome;
    }

    Outcome outcome(int position) {
        return position < outcomes.size() ? outcomes.get(position) : Outcome.NONE;
    }
}
