package clinic.web;

import clinic.model.Wallet;
import clinic.repo.WalletRepository;
import org.springframework.web.bind.annotation.*;

@RestController
public class WalletController {
    private final WalletRepository wallets;

    WalletController(WalletRepository wallets) { this.wallets = wallets; }

    @PostMapping("/wallets")
    Wallet open(@RequestBody Wallet wallet) {
        return wallets.save(wallet); // want: mass-assignment
    }
}
