package dev.tickwork.bt.btcpp;

import com.google.common.base.CharMatcher;
import dev.tickwork.bt.btcpp.Evidence.KeyType;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import dev.tickwork.content.Place;
import java.util.List;
import java.util.stream.Collectors;

/** Writes terms as our expressions, spelling out the conversions that BehaviorTree.CPP makes unasked. */
final class ExpressionWriter {
    private static final int CONDITIONAL = 0;
    private static final int EQUALITY = 3;
    private static final int UNARY = 7;

    private final Keys keys;
    private final Place place;

    ExpressionWriter(Keys keys, Place place) {
        this.keys = keys;
        this.place = place;
    }

    String statement(Term term) {
        Term.Assignment assignment = (Term.Assignment) term;
        Key key = assignment.key();
        return key.name + " " + assignment.operator() + " " + write(assignment.value(), key.evidence().type)
                + key.updateFlags.stream()
                        .map(flag -> "; " + flag.name + " = true")
                        .collect(Collectors.joining());
    }

    String write(Term term, KeyType wanted) {
        return write(term, wanted, CONDITIONAL);
    }

    /** In brackets if it binds less tightly than its context asks. */
    private String write(Term given, KeyType wanted, int context) {
        Term term = keys.resolved(given);
        if (term instanceof Term.Literal literal) {
            return literal(literal.text(), wanted, place);
        }
        if (term instanceof Term.Operation choice && choice.operator().equals("?")) {
            List<Term> parts = choice.operands();
            return bracketed(
                    write(parts.get(0), KeyType.FLAG, CONDITIONAL + 1) + " ? " + write(parts.get(1), wanted) + " : "
                            + write(parts.get(2), wanted),
                    context > CONDITIONAL);
        }
        KeyType type = keys.evidence(term).type;
        if (type == wanted) {
            return term instanceof Term.Read read ? read.key().name : operation((Term.Operation) term, context);
        }
        if (type == KeyType.TEXT || wanted == KeyType.TEXT) {
            throw mismatch(write(term, type), wanted, place);
        }
        return wanted == KeyType.FLAG
                ? bracketed(write(term, type, EQUALITY + 1) + " != 0", context > EQUALITY)
                : bracketed(write(term, type, CONDITIONAL + 1) + " ? 1 : 0", context > CONDITIONAL);
    }

    private String operation(Term.Operation operation, int context) {
        String operator = operation.operator();
        Term left = operation.operands().get(0);
        Term right = operation.operands().get(operation.operands().size() - 1);
        KeyType type = switch (operator) {
            case "&&", "||", "!" -> KeyType.FLAG;
            case "==", "!=" -> keys.evidence(left).or(keys.evidence(right)).type;
            default -> KeyType.NUMBER;
        };
        if (operation.operands().size() == 1) {
            return operator + write(left, type, UNARY);
        }
        int tightness = switch (operator) {
            case "||" -> 1;
            case "&&" -> 2;
            case "==", "!=" -> EQUALITY;
            case "+", "-" -> 5;
            case "*", "/" -> 6;
            default -> 4;
        };
        return bracketed(
                write(left, type, tightness) + " " + operator + " " + write(right, type, tightness + 1),
                context > tightness);
    }

    private static String bracketed(String text, boolean needed) {
        return needed ? "(" + text + ")" : text;
    }

    /** An empty text is the zero of every type. */
    static String literal(String text, KeyType wanted, Place place) {
        if (wanted == KeyType.TEXT) {
            if (text.contains("'") && text.contains("\"")) {
                throw new ContentException(place, "a string cannot hold both kinds of quote; remove one from " + text);
            }
            return text.contains("'") ? '"' + text + '"' : "'" + text + "'";
        }
        String digits = switch (Names.fold(text)) {
            case "true" -> "1";
            case "false", "" -> "0";
            default -> CharMatcher.is('+').trimLeadingFrom(text.trim());
        };
        double number = Decimals.parse(digits);
        if (Double.isNaN(number)) {
            throw mismatch("'" + text + "'", wanted, place);
        }
        return wanted == KeyType.FLAG ? String.valueOf(number != 0) : digits;
    }

    private static ContentException mismatch(String value, KeyType wanted, Place place) {
        String kind = wanted == KeyType.NUMBER ? "a number" : wanted == KeyType.FLAG ? "true or false" : "a string";
        return new ContentException(
                place,
                value + " is used as " + kind
                        + ", which it is not; give each key one type, and compare strings only with == and !=");
    }
}
