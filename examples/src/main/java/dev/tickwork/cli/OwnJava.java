package dev.tickwork.cli;

import com.google.common.base.Strings;
import com.google.common.collect.Sets;
import dev.tickwork.content.Fault;
import dev.tickwork.content.Findings;
import dev.tickwork.content.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells which findings a game's own plugins could explain, since the command line does not have them. A name that is
 * one keystroke from a known one is always taken for a slip.
 */
final class OwnJava {
    /** What is left of some findings, and the names that were put down to Java. */
    record Verdict(Findings findings, Set<String> defined, Set<String> used) {
        /** The faults and guesses that this has and another lacks. */
        long countBeyond(Verdict other) {
            return findings.faults().stream()
                            .filter(fault -> !other.findings.faults().contains(fault))
                            .count()
                    + Sets.difference(defined, other.defined).size();
        }

        boolean hasPlugins() {
            return !defined.isEmpty();
        }
    }

    /** What only a plugin can add, and so shows that the game has one. */
    private static final Pattern PLUGINS_OWN = Pattern.compile(
            "^(?:unknown (?:leaf|composite)|no plugin in use reads the (?:section|prefab key)|in \".*\": unknown function) \"");

    private static final Pattern UNKNOWN = Pattern.compile(
            "(?:unknown (?!prefab )[\\w ,]+|no plugin in use reads the [\\w ]+|there is no entity key) \"([^\"]*)\";");
    private static final Pattern UNLESS_USED = Pattern.compile(", unless Java uses \"(.*)\"$");

    private static final Pattern SUGGESTION = Pattern.compile("\"([^\"]*)\"; did you mean \"(.*)\"\\?$");

    private final Set<String> declared;
    private final boolean isStrict;

    OwnJava(List<String> declared, boolean isStrict) {
        this.declared = declared.stream().map(Names::fold).collect(Collectors.toSet());
        this.isStrict = isStrict;
    }

    boolean isStrict() {
        return isStrict;
    }

    String[] declared() {
        return declared.toArray(new String[0]);
    }

    Verdict judge(Findings found) {
        boolean hasPlugins = !isStrict
                && found.faults().stream()
                        .anyMatch(fault -> isDeclared(fault)
                                || (PLUGINS_OWN.matcher(fault.message()).find()
                                        && !SUGGESTION.matcher(fault.message()).find()));
        Set<String> defined = new TreeSet<>();
        List<Fault> faults = new ArrayList<>();
        for (Fault fault : found.faults()) {
            String name = nameIn(fault, UNKNOWN);
            if (name != null && (isDeclared(fault) || (hasPlugins && !isSlip(fault) && !isInOurObject(fault)))) {
                Matcher guess = SUGGESTION.matcher(fault.message());
                defined.add(
                        !isDeclared(fault) && guess.find()
                                ? name + " (or did you mean " + guess.group(2) + "?)"
                                : name);
            } else {
                faults.add(fault);
            }
        }
        Set<String> used = new TreeSet<>();
        List<Fault> warnings = new ArrayList<>();
        for (Fault warning : found.warnings()) {
            // Java often uses a name, but seldom opens a way or replaces a built-in leaf.
            String name = hasPlugins && !warning.message().matches(".*(open a way|can never work).*")
                    ? nameIn(warning, UNLESS_USED)
                    : null;
            if (name != null) {
                used.add(name);
            } else {
                warnings.add(warning);
            }
        }
        return new Verdict(new Findings(faults, warnings), defined, used);
    }

    /** Whether a fault is only that a tree names what some scenario would have to define. */
    static boolean needsScenario(Fault fault) {
        return nameIn(fault, UNKNOWN) != null
                ? !fault.message().matches("unknown (leaf|composite|key|parameter) .*")
                : fault.message().contains("unknown prefab");
    }

    private boolean isDeclared(Fault fault) {
        String name = nameIn(fault, UNKNOWN);
        return name != null && isDeclared(name);
    }

    boolean isDeclared(String name) {
        return declared.contains(Names.fold(name));
    }

    /** A plugin can add sections and prefab keys, but no key to an offer, a built-in leaf or the like. */
    private static boolean isInOurObject(Fault fault) {
        return fault.message().matches("unknown (key|parameter|attribute) .*");
    }

    private static boolean isSlip(Fault fault) {
        Matcher suggestion = SUGGESTION.matcher(fault.message());
        return suggestion.find() && areOneEditApart(Names.fold(suggestion.group(1)), Names.fold(suggestion.group(2)));
    }

    private static boolean areOneEditApart(String one, String other) {
        int same = Strings.commonPrefix(one, other).length();
        int sameAtEnd =
                Strings.commonSuffix(one.substring(same), other.substring(same)).length();
        String a = one.substring(same, one.length() - sameAtEnd);
        String b = other.substring(same, other.length() - sameAtEnd);
        return Math.max(a.length(), b.length()) <= 1
                || (a.length() == 2 && new StringBuilder(a).reverse().toString().equals(b));
    }

    private static @Nullable String nameIn(Fault fault, Pattern form) {
        Matcher match = form.matcher(fault.message());
        return match.find() ? match.group(1) : null;
    }
}
