package dev.tickwork.bt.btcpp;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.tickwork.bt.Tree;
import dev.tickwork.bt.btcpp.Evidence.KeyType;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Located;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * The keys of all scopes, which become one blackboard. A script can be written in our language only when every key's name
 * and type is known, so its parameter is a placeholder until {@link #finish}.
 */
final class Keys {
    /** Words that mean something else in our expressions. */
    private static final ImmutableSet<String> TAKEN = ImmutableSet.of(
            "true",
            "false",
            "none",
            "time",
            "x",
            "y",
            "day",
            "hour",
            "night",
            "health",
            "self",
            "other",
            "world",
            "target",
            "attacker");

    private record Later(Supplier<Object> value) {}

    private final List<Key> all = new ArrayList<>();
    private final List<Runnable> inferences = new ArrayList<>();
    private final Map<String, Key> constants = new LinkedHashMap<>();
    private final Map<String, Integer> uses = new LinkedHashMap<>();

    Key add(String written, String owner) {
        Key key = new Key(written, owner);
        all.add(key);
        return key;
    }

    Located condition(Term term, Place place) {
        return value(term, Evidence.TESTED, place);
    }

    Located amount(Term term, Place place) {
        return value(term, Evidence.NUMBER, place);
    }

    private Located value(Term term, Evidence needed, Place place) {
        markKeys(term);
        inferences.add(() -> infer(term).learn(needed));
        return later(() -> new ExpressionWriter(this, place).write(term, needed.type), place);
    }

    /** A list of scripts, or with {@code asOne} a single one, that carries out the assignments. */
    Located effects(List<Term> steps, boolean asOne, Place place) {
        steps.forEach(this::markKeys);
        inferences.add(() -> steps.forEach(this::infer));
        return later(
                () -> {
                    ExpressionWriter writer = new ExpressionWriter(this, place);
                    List<String> written = ImmutableList.copyOf(Lists.transform(steps, writer::statement));
                    return asOne ? String.join("; ", written) : written;
                },
                place);
    }

    /** The port of a custom node that names a key. */
    Located pointer(Key key, Place place) {
        return later(() -> "{" + key.name + "}", place);
    }

    private static Located later(Supplier<Object> value, Place place) {
        return new Located(new Later(value), place);
    }

    private void markKeys(Term term) {
        if (term instanceof Term.Read read) {
            read.key().isScripted = true;
        } else if (term instanceof Term.Operation operation) {
            operation.operands().forEach(this::markKeys);
        } else if (term instanceof Term.Assignment assignment) {
            assignment.key().isScripted = true;
            assignment.key().isAssigned = true;
            markKeys(assignment.value());
        }
    }

    /** A port's value that spells a constant of the scripts stands for it, as an enumerator's name does. */
    Term resolved(Term term) {
        Key constant = term instanceof Term.Literal literal && literal.evidence() == Evidence.LOOKS_LIKE_TEXT
                ? constants.get(literal.text())
                : null;
        return constant == null ? term : new Term.Read(constant);
    }

    /** Learns from a term, and returns a key that has its type. */
    private Key infer(Term given) {
        Term term = resolved(given);
        if (term instanceof Term.Read read) {
            return read.key();
        }
        if (term instanceof Term.Assignment assignment) {
            assignment.key().shareTypeWith(infer(assignment.value()));
            assignment.key().learn(assignment.operator().equals("=") ? Evidence.NONE : Evidence.NUMBER);
            return assignment.key();
        }
        if (term instanceof Term.Operation operation) {
            List<Key> operands = operation.operands().stream().map(this::infer).collect(Collectors.toList());
            switch (operation.operator()) {
                case "?" -> {
                    operands.get(0).learn(Evidence.TESTED);
                    operands.get(1).shareTypeWith(operands.get(2));
                    return operands.get(1);
                }
                case "==", "!=" -> operands.get(0).shareTypeWith(operands.get(1));
                case "&&", "||", "!" -> operands.forEach(operand -> operand.learn(Evidence.TESTED));
                default -> operands.forEach(operand -> operand.learn(Evidence.NUMBER));
            }
        }
        Key result = new Key("", "");
        result.learn(evidence(term));
        return result;
    }

    Evidence evidence(Term given) {
        Term term = resolved(given);
        if (term instanceof Term.Operation operation) {
            return switch (operation.operator()) {
                case "?" ->
                    evidence(operation.operands().get(1))
                            .or(evidence(operation.operands().get(2)));
                case "+", "-", "*", "/" -> Evidence.NUMBER;
                default -> Evidence.FLAG;
            };
        }
        if (term instanceof Term.Read read) {
            // A key that turns out to be a number stays one, whatever it is compared with.
            return read.key().evidence().type == KeyType.NUMBER
                    ? Evidence.NUMBER
                    : read.key().evidence();
        }
        return ((Term.Literal) term).evidence();
    }

    /** The tree with its scripts written out, and their keys added to those that its root declares already. */
    Tree finish(Tree tree) {
        Located given = tree.parameter("blackboard");
        Map<String, Object> blackboard = new LinkedHashMap<>();
        if (given != null && given.value() instanceof Map<?, ?> declared) {
            declared.forEach((name, declaration) -> blackboard.put(name.toString(), declaration));
        } else if (given != null) {
            throw new ContentException(given.place(), "\"blackboard\" must be an object, as in json:{\"fear\": 0}");
        }
        nameKeys(blackboard);
        all.stream()
                .filter(key -> key.start != null)
                .forEach(key -> key.learn(requireNonNull(key.start).evidence()));
        inferences.forEach(Runnable::run);
        int enumerators = 0;
        for (Key key : all) {
            if (isDeclared(key) && !blackboard.containsKey(key.name)) {
                boolean isEnumerator = key.isConstant() && key.evidence() == Evidence.NONE;
                blackboard.put(key.name, isEnumerator ? String.valueOf(++enumerators) : declaration(key, tree.place()));
            }
        }
        Tree written = written(tree);
        return blackboard.isEmpty() ? written : written.with("blackboard", ImmutableMap.copyOf(blackboard));
    }

    /** A key that only custom nodes name may hold anything, so it is theirs to declare. */
    private static boolean isDeclared(Key key) {
        return key.isScripted || key.start != null;
    }

    private void nameKeys(Map<String, Object> declared) {
        TAKEN.forEach(word -> uses.put(word, 1));
        declared.keySet().forEach(name -> uses.put(Names.fold(name), 1));
        // The main tree's keys have the first choice of names.
        all.sort(Comparator.comparing(key -> !key.owner.isEmpty()));
        for (Key key : all) {
            Key first = key.isConstant() ? constants.putIfAbsent(key.written, key) : null;
            Object declaration = key.owner.isEmpty() ? declared.get(key.written) : null;
            if (first != null) {
                key.name = first.name;
                key.shareTypeWith(first);
            } else if (declaration != null) {
                key.name = key.written;
                key.learn(evidenceOf(declaration));
            } else if (key.owner.isEmpty() && !isDeclared(key)) {
                key.name = key.written;
            } else {
                key.name =
                        unique(key.owner.isEmpty() || key.isConstant() ? key.written : key.owner + "_" + key.written);
            }
        }
    }

    private String unique(String wanted) {
        String word = wanted.replaceAll("[^\\p{L}\\p{M}\\p{N}_]", "_").replaceFirst("^(?![\\p{L}_])", "_");
        String name = word;
        while (uses.putIfAbsent(Names.fold(name), 1) != null) {
            name = word + "_" + uses.merge(Names.fold(word), 1, Integer::sum);
        }
        return name;
    }

    private static Evidence evidenceOf(Object declaration) {
        if (!(declaration instanceof Map<?, ?> full)) {
            return declaration.equals("")
                    ? Evidence.TEXT
                    : Evidence.valueOf(
                            Evidence.ofLook(declaration.toString()).type.name());
        }
        return switch (Names.fold(String.valueOf(full.get("type")))) {
            case "flag" -> Evidence.FLAG;
            case "text" -> Evidence.TEXT;
            default -> evidenceOf(Objects.toString(full.get("value"), "0"));
        };
    }

    private static Object declaration(Key key, Place place) {
        String start = key.start == null ? "" : key.start.text();
        KeyType type = key.evidence().type;
        return type == KeyType.TEXT
                ? ImmutableMap.of("type", "text", "value", start)
                : ExpressionWriter.literal(start, type, place);
    }

    private static Tree written(Tree tree) {
        return new Tree(
                tree.type(),
                tree.name(),
                Lists.transform(tree.children(), Keys::written),
                Maps.transformValues(
                        tree.parameters(),
                        parameter -> parameter.value() instanceof Later later
                                ? new Located(later.value.get(), parameter.place())
                                : parameter),
                Maps.transformValues(tree.subtrees(), Keys::written),
                tree.place());
    }
}
