import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Cipher;

class Seals {
    @org.springframework.beans.factory.annotation.Value("${seal.cipher:AES/GCM/NoPadding}")
    private String transformation;

    void seal(java.util.Properties settings) throws GeneralSecurityException {
        MessageDigest.getInstance(settings.getProperty("seal.old", "SHA-512")); // want: weak-hash
        MessageDigest.getInstance(settings.getProperty("seal.new", "MD5"));
        Cipher.getInstance(transformation); // want: weak-cipher
    }
}
