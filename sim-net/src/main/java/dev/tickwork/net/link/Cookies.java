package dev.tickwork.net.link;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;

/**
 * Proves that a client receives at its address, with nothing kept for it. A cookie is a serial number, the time of issue,
 * and 16 bytes of an HMAC over those, the address and the token.
 */
final class Cookies {
    static final int SIZE = 32;

    /** A client gives up no later. */
    static final long LIFETIME = Connection.TIME_OUT;

    /** Below any serial number. */
    static final long INVALID = 0;

    private final HashFunction hmac;
    private long issued;

    Cookies() {
        byte[] secret = new byte[32];
        new SecureRandom().nextBytes(secret);
        hmac = Hashing.hmacSha256(secret);
    }

    byte[] issue(long now, SocketAddress to, long token) {
        return sign(++issued, now, to, token);
    }

    /** Higher for a later cookie; {@link #INVALID} for one that is forged, another's or expired. */
    long serial(long now, SocketAddress from, long token, byte[] cookie) {
        if (cookie.length != SIZE) {
            return INVALID;
        }
        ByteBuffer fields = ByteBuffer.wrap(cookie);
        long serial = fields.getLong();
        long issuedAt = fields.getLong();
        return now - issuedAt < LIFETIME && MessageDigest.isEqual(cookie, sign(serial, issuedAt, from, token))
                ? serial
                : INVALID;
    }

    private byte[] sign(long serial, long issuedAt, SocketAddress address, long token) {
        Hasher signature = hmac.newHasher().putLong(serial).putLong(issuedAt).putLong(token);
        if (address instanceof InetSocketAddress inet) {
            // Its text changes once anyone asks for the host's name.
            signature.putBytes(inet.getAddress().getAddress()).putInt(inet.getPort());
        } else {
            signature.putUnencodedChars(address.toString());
        }
        ByteBuffer cookie = ByteBuffer.allocate(SIZE).putLong(serial).putLong(issuedAt);
        return cookie.put(signature.hash().asBytes(), 0, cookie.remaining()).array();
    }
}
