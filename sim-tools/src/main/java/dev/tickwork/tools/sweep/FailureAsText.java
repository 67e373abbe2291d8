package dev.tickwork.tools.sweep;

import com.hazelcast.core.HazelcastException;
import com.hazelcast.core.HazelcastInstanceNotActiveException;
import com.hazelcast.core.MemberLeftException;
import com.hazelcast.nio.ObjectDataInput;
import com.hazelcast.nio.ObjectDataOutput;
import com.hazelcast.nio.serialization.StreamSerializer;
import com.hazelcast.spi.exception.RetryableException;
import com.hazelcast.spi.exception.RetryableHazelcastException;
import com.hazelcast.spi.exception.TargetNotMemberException;
import com.hazelcast.spi.exception.WrongTargetException;
import java.io.IOException;

/**
 * Members tell each other to retry by sending exceptions, which Hazelcast would do with Java serialisation. Since that
 * is refused, they travel as text, and the kinds that Hazelcast acts on are made anew.
 */
final class FailureAsText implements StreamSerializer<Throwable> {
    @Override
    public int getTypeId() {
        return 1;
    }

    @Override
    public void write(ObjectDataOutput out, Throwable failure) throws IOException {
        out.writeString(failure.getClass().getSimpleName());
        out.writeString(failure.toString());
        out.writeBoolean(failure instanceof RetryableException);
    }

    @Override
    public Throwable read(ObjectDataInput in) throws IOException {
        String kind = String.valueOf(in.readString());
        String text = in.readString();
        boolean retryable = in.readBoolean();
        return switch (kind) {
            case "HazelcastInstanceNotActiveException" -> new HazelcastInstanceNotActiveException(text);
            case "MemberLeftException" -> new MemberLeftException(text);
            case "TargetNotMemberException" -> new TargetNotMemberException(text);
            case "WrongTargetException" -> new WrongTargetException(text);
            default -> retryable ? new RetryableHazelcastException(text) : new HazelcastException(text);
        };
    }
}
